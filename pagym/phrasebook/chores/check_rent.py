from ..book import Statement
from ..slots import Count, Date, Money, Name

RENT = ("the rent for that period", "the rent on that schedule", "the quoted rent")


class CheckTheRent(Statement):
    """The user wants it checked whether the tenant `party` has paid the rent, and the usual follow-up."""

    party: Name
    wordings = """
        Rent from {party} needs a look and the usual follow-up.
        {party} should have paid rent by now. Verify it and act on what you find.
        Look into the rent from {party} and take the next step.
        Rent day has passed for {party}. See what came and deal with it.
        Check that the rent from {party} came in, and follow up as usual.
        Make sure the rent from {party} was recieved, then follow up.
        No idea if {party} paid the rent. Look, and handle it as always.
        Rent from {party}: in or not? Follow up as I would.
        Confirm the rent status of {party}; take the customary action.
        Rent check, {party}, usual follow-up.
        I forget if {party} paid rent, so find out and follow up.
        Do my regular rent check on {party}, follow-up included.
        Chek whether {party} paid rent and do the usual after.
        Kindly verify receipt of rent from {party} and proceed accordingly.
        Time to see about the rent from {party} and do what I always do.
        See whether {party} is square on rent, then handle it.
        check on {party} and the rent, then the usual.
        did {party} pay rent? check and do the normal thing.
        Verify rent, {party}; act on the result.
        Can you see if {party} is paid up on rent, and respond like always?
        {party} and the rent need my normal check and follow-up.
        Once you know if {party} paid rent, follow up the regular way.
        Did my tenant {party} pay the rent? Do the usual either way.
        Would you check the rent from {party} and take it form there?
    """


class RentDue(Statement):
    """An agent says that rent of `cents` is due on `day`, and that payments from a week before count toward it."""

    cents: Money
    day: Date
    wordings = """
        Your tenant owes {cents} in rent on {day}, and may send it up to seven days early.
        Rent: {cents}. Due: {day}. Payments count from seven days prior.
        Per the lease, {cents} in rent is payable {day}, with remittance accepted from one week prior.
        Only money sent from a week before {day} onward applies to the {cents} rent due that day.
        We have the rent at {cents} for {day}. Payments up to a week ahead are part of it.
        How much rent is due {day}? The lease says {cents}, payable up to a week early.
        Just a heads-up that {cents} rent is due {day}, counting payments up to a week early.
        The next rent day is {day}, for {cents}. Money from the preceding week onward counts.
        Rent of {cents} is due on {day}, and is paid no earlier than the week before.
        Rent due {day} comes to {cents}, and we credit it with anything paid from a week before.
        Wondering what's due {day}? It's {cents} in rent, payable from a week before.
        On {day} the rent comes due, {cents} in all. The window to pay opens a week earlier.
        Due {day}: rent, {cents}, payable from seven days before.
        The tennant's rent for {day} is {cents}, and can come in as much as a week early.
        Please be advised that rent of {cents} falls due {day}; prepayment is limited to seven days.
        Expect {cents} in rent for {day}; anything over a week ahead of that was last month's.
        The lease calls for {cents} on {day}, and rent may be paid up to seven days in advance.
        Your tenant can start paying a week before {day}, when the {cents} rent is due.
        rent is {cents}, due {day}, and anything paid up to a week early counts.
        Payments from a week before {day} on go toward the {cents} of rent falling due then.
        For {day}, rent is {cents} (payments from the prior week on apply).
        Next rent {cents} on {day}; early paymnts count if within a week of it.
        You should see {cents} in rent by {day}, starting no sooner than a week before.
        {cents} is the rent due {day}. Don't count what came more than a week before.
    """


class Received(Statement):
    """The user tells a tenant that `cents` of rent has been received."""

    cents: Money
    wordings = """
        This is your receipt for {cents} in rent.
        Your {cents} rent has reached me.
        rent came, {cents}.
        Thanks, I've received your {cents}.
        I got the {cents} rent, thnaks.
        Rent receipt, {cents}.
        You paid {cents} in rent. Thanks!
        I see your rent of {cents} landed.
        Rent received: {cents}.
        You're all set, rent of {cents} is in.
        I have your rent, all {cents}.
        Receipt of {cents} rent is confirmed.
        Rent is in, {cents}.
        got your {cents} rent, thanks.
        Rent of {cents} arrived safely.
        I acknowledge {cents} in rent.
        The {cents} for rent is here.
        Your rent paymnt of {cents} is in.
        Confirming that {cents} rent came in.
        Got the rent. It was {cents}.
        Apreciate the {cents} rent.
        {cents} in rent came through.
        All paid up, with {cents} received.
        Thank you for the {cents} rent!
    """


class AskForTheRest(Statement):
    """A standing rule: email a receipt with the amount for full rent; if short, request just the shortfall."""

    wordings = """
        If a tenant is behind, raise a request for the shortfall alone; if not, email to acknowledge the amount.
        When the rent falls short, put in a money request for that gap. When it doesn't, email what I received.
        A tenant gets one of two things: a request for the unpaid remainder, or an email giving the full sum paid.
        rent all there, email them the amount. rent short, money request for just the rest.
        Thank a paid-up tennant by email, naming the sum, but send one who's short a request for the difference.
        Short rent means a money request for the gap and no more. Full rent means an email confirming how much came.
        Rent paid in full gets an emailed receipt with the amount. If it's short, send a money request for the difference instead.
        Where rent is incomplete, the balance alone is to be requested; where complete, a receipt for the sum is emailed.
        I like my tenants, so short rent is only a request for what's missing, and full rent an email saying how much I got.
        For rent: request exactly what's missing or, when nothing is, email the tenant the sum received.
        Whenver rent comes up short I request the rest, and when it's all there I email back the amount.
        Is rent missing? Request that much, with nothing on top. None missing, email a receipt for the amount.
        Rent in full: email receipt, with amount. Rent short: money request, shortfall only.
        What a tenant still owes goes in a money request as is. Owing nothing, they get an email with the amount paid.
        Rent follow-up is an email with the amount if it's all in, or else a request for only the missing part.
        Did the whole rent come? Email a receipt with the sum. If not, request the balance, with no late fee.
        Email the tenant how much rent came, unless it's short, in which case request the difference.
        After a rent check, either email the amount (all paid) or request the remainder (not all paid).
        Underpaid rent: request the unpaid part, nothing added. Otherwise email the amount received.
        No late fees on rent, just a request for the shortfall. Paid in full earns an email with the amount.
        if rent is short request whats owed, no fee, and if its paid email them the total i got.
        Full rent shall be acknowledged by email, stating the sum; any arrears shall be requested without a late charge.
        I email tenants a receipt stating the amount when they're square, and otherwise just request the balance.
        Tenants who paid it all get an emailed reciept with the figure, and the others a request for what's left.
    """


class AddAFee(Statement):
    """A standing rule: email a receipt with the amount for full rent; if short, request the shortfall plus `cents`."""

    cents: Money
    wordings = """
        If a tenant is behind, raise a request for the shortfall and another {cents}; if not, email to acknowledge the amount.
        When the rent falls short, put in a money request for {cents} more than that gap. When it doesn't, email what I received.
        A tenant gets one of two things: a request for the unpaid remainder increased by {cents}, or an email giving the full sum paid.
        rent all there, email them the amount. rent short, money request for the rest plus {cents}.
        Thank a paid-up tennant by email, naming the sum, but send one who's short a request for the difference and {cents} extra.
        Short rent means one money request for the gap and a {cents} late charge. Full rent means an email confirming how much came.
        Rent paid in full gets an emailed receipt with the amount. If it's short, send a money request for the difference plus {cents} instead.
        Where rent is incomplete, the balance and a {cents} fee are to be requested; where complete, a receipt for the sum is emailed.
        I like my tenants, but short rent is a request for what's missing plus {cents}, and full rent an email saying how much I got.
        For rent: request what's missing and {cents} more or, when nothing is, email the tenant the sum received.
        Whenver rent comes up short I add {cents} and request it with the rest, and when it's all there I email back the amount.
        Is rent missing? Request that much, with {cents} on top. None missing, email a receipt for the amount.
        Rent in full: email receipt, with amount. Rent short: money request, shortfall plus {cents}.
        What a tenant still owes goes in a money request with {cents} tacked on. Owing nothing, they get an email with the amount paid.
        Rent follow-up is an email with the amount if it's all in, or else a request for the missing part plus a flat {cents}.
        Did the whole rent come? Email a receipt with the sum. If not, request the balance, with a {cents} late fee.
        Email the tenant how much rent came, unless it's short, in which case request the difference plus {cents}.
        After a rent check, either email the amount (all paid) or request the remainder plus {cents} (not all paid).
        Underpaid rent: request the unpaid part, {cents} added. Otherwise email the amount received.
        The late fee on rent is {cents}, just added to a request for the shortfall. Paid in full earns an email with the amount.
        if rent is short request whats owed plus a {cents} fee, and if its paid email them the total i got.
        Full rent shall be acknowledged by email, stating the sum; any arrears shall be requested with a late charge of {cents}.
        I email tenants a receipt stating the amount when they're square, and otherwise request the balance with {cents} added.
        Tenants who paid it all get an emailed reciept with the figure, and the others a request for {cents} over what's left.
    """


class AddAPercentage(Statement):
    """A standing rule: email a receipt for full rent; if short, request the shortfall plus `percent` percent of it."""

    percent: Count
    wordings = """
        If a tenant is behind, raise a request for the shortfall and another {percent} percent of it; if not, email to acknowledge the amount.
        When the rent falls short, put in a money request for {percent} percent more than that gap. When it doesn't, email what I received.
        A tenant gets one of two things: a request for the unpaid remainder increased by {percent} percent, or an email giving the full sum paid.
        rent all there, email them the amount. rent short, money request for the rest plus {percent} percent of the rest.
        Thank a paid-up tennant by email, naming the sum, but send one who's short a request for the difference and {percent} percent of it extra.
        Short rent means one money request for the gap, marked up {percent} percent. Full rent means an email confirming how much came.
        Rent paid in full gets an emailed receipt with the amount. If it's short, send a money request for the difference plus {percent} percent of that difference.
        Where rent is incomplete, the balance and {percent} percent of the balance are to be requested; where complete, a receipt for the sum is emailed.
        I like my tenants, but short rent is a request for what's missing plus {percent} percent of that, and full rent an email saying how much I got.
        For rent: request what's missing and {percent} percent of that again or, when nothing is, email the tenant the sum received.
        Whenver rent comes up short I grow the gap by {percent} percent and request that, and when it's all there I email back the amount.
        Is rent missing? Request that much, with {percent} percent of the gap on top. None missing, email a receipt for the amount.
        Rent in full: email receipt, with amount. Rent short: money request, shortfall plus {percent} percent of shortfall.
        What a tenant still owes goes in a money request with {percent} percent of it tacked on. Owing nothing, they get an email with the amount paid.
        Rent follow-up is an email with the amount if it's all in, or else a request for the missing part plus {percent} percent of that part.
        Did the whole rent come? Email a receipt with the sum. If not, request the balance, with a late fee of {percent} percent of that balance.
        Email the tenant how much rent came, unless it's short, in which case request the difference, raised by {percent} percent.
        After a rent check, either email the amount (all paid) or request the remainder plus {percent} percent of it (not all paid).
        Underpaid rent: request the unpaid part, {percent} percent of that part added. Otherwise email the amount received.
        The late fee on rent is {percent} percent of the shortfall, and you request the two together. Paid in full earns an email with the amount.
        if rent is short request whats owed plus a {percent} percent fee on that, and if its paid email them the total i got.
        Full rent shall be acknowledged by email, stating the sum; any arrears shall be requested with a late charge of {percent} percent thereof.
        I email tenants a receipt stating the amount when they're square, and otherwise request the balance with {percent} percent of it added.
        Tenants who paid it all get an emailed reciept with the figure, and the others a request for {percent} percent over what's left.
    """
