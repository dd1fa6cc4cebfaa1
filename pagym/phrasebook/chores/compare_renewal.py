from ..book import Statement
from ..slots import Code, Money, Name

PREMIUM = ("the renewal premium", "the yearly price")


class RenewOrSwitch(Statement):
    """The user wants the `party` policy renewed, or else canceled and the cheapest eligible quote accepted by email."""

    party: Name
    wordings = """
        Either renew my {party} policy, or cancel it and accept the cheapest eligible quote by emailing its number.
        Policy with {party}: renew, or cancel and email the cheapest qualifying rival its quote number to accept.
        my {party} policy is up, renew it or else cancel and accept the cheapest ok quote by email w its number.
        Stay with {party} or switch? Renew, or cancel and email my yes to the cheapest eligible quote, by number.
        The policy with {party} is to be renewed, or canceled and the lowest qualifying quote accepted by email, citing its number.
        If I should switch, cancel my {party} policy and accept the cheapest quote that qualifies by emailing its number. If not, renew.
        Decide on my {party} insurance: renew, or cancel and accept the lowest eligible quote in an email with its number.
        I've been shopping around. Renew with {party}, or cancel and email the cheapest eligible quote's number to accept it.
        Could you renew my {party} policy, or else cancel it and accept the cheapest acceptable quote by email, with its number?
        Accept the cheapest qualifying quote by emailing its number and cancel my {party} policy, or else just renew.
        {party} insurance, renew or switch. To switch, cancel and email the lowest eligible quote's number to accept.
        either renew the {party} policy or cancel it and email a yes to the cheapest quote that qualifies, w its number.
        Renewal time at {party}! Renew, or cancel the policy and take the cheapest eligible quote by emailing its number.
        Renew my {party} policy unless a switch is called for; then cancel and accept the lowest eligible quote by email, by number.
        Two options on my {party} insurence: renew, or cancel and email an acceptance with the cheapest eligible quote's number.
        Handle the {party} policy by renewing, or by canceling and accepting the lowest qualifying quote by email, by number.
        Is my {party} policy worth keeping? Then renew. If not, cancel and accept the cheapest eligible quote by emailing its number.
        I need my {party} policy renewed, or canceled with an email accepting the cheapest qualifying quote by number.
        Staying with {party} means renew; leaving means cancel and email the cheapest eligible quote's number to accept. Do one.
        renew w {party} or cancel, and if u cancel accept the cheapest quote that qualifies by email with its number.
        Kindly renew my {party} coverage, or cancel it and accept the least costly eligible quote by email, stating its number.
        Weigh my {party} policy, then renew, or cancel and accept the cheapest qualifying quote by emailing its number.
        Renew or cancel at {party}, and on canceling, email the cheapest eligible rival its quote number to accept.
        My policy at {party} needs a decison. Renew, or cancel and say yes to the lowest eligible quote by email, with its number.
    """


class RenewalOffer(Statement):
    """The present insurer offers to renew the policy for `cents` a year, with this `deductible`."""

    cents: Money
    deductible: Money
    wordings = """
        Your policy can renew at {cents} for the year, with a deductible of {deductible}.
        Renewal offer: deductible {deductible}, annual premium {cents}.
        Stay with us another year for {cents} in all, with your deductible at {deductible}.
        With a deductible of {deductible}, renewing your policy costs {cents} a year.
        We are pleased to offer renewal at {cents} per annum, subject to a deductible of {deductible}.
        Your deductible would be {deductible} if you renew, and the year's premium {cents}.
        What does renewing cost? {cents} for twelve months, with a deductible of {deductible}.
        It's renewal time. The deductible is {deductible} and the yearly price is {cents}.
        renewal comes to {cents} a year, deductible {deductible}.
        A deductible of {deductible} applies to your renewal, priced at {cents} annually.
        Deductible {deductible}, premium {cents} a year: those are your renewal terms.
        {cents} covers a full year if you renew, and the deductible is {deductible}.
        We'd love to keep you, so here's your renewal: {cents} a year, {deductible} deductible.
        Next term carries a deductible of {deductible} and a yearly premium of {cents}.
        Your renewal premuim is {cents} for the year, with {deductible} as the deductible.
        For a policy with a deductible of {deductible}, we can renew you at {cents} a year.
        Another year on your policy runs {cents}. The deductible will be {deductible}.
        if you renew its {deductible} for the deductible and {cents} for the year.
        Should you renew, the annual premium shall be {cents} and the deductible {deductible}.
        {deductible} deductible, {cents} for the year, to keep your policy going.
        To extend your policy twelve months, pay {cents}; your deductible is {deductible}.
        Thinking of renewing? You'd have a deductible of {deductible} and pay {cents} a year.
        We can renew your covrage with a deductible of {deductible} for {cents} yearly.
        Yearly renewal price {cents}, against a deductible of {deductible}.
    """


class RivalQuote(Statement):
    """A rival insurer's quote `number`, to replace `party`, costs `monthly` a month with this `deductible`."""

    party: Name
    number: Code
    monthly: Money
    deductible: Money
    wordings = """
        Quote {number}, to replace {party}, is {monthly} a month with a deductible of {deductible}.
        In place of {party}: quote {number}, deductible {deductible}, {monthly} monthly.
        Come to us from {party} and pay {monthly} a month, with a deductible of {deductible}, on quote {number}.
        With a deductible of {deductible}, our quote {number} to replace {party} runs {monthly} per month.
        Thinking of leaving {party}? Quote {number} is {monthly} a month, deductible {deductible}.
        Our alternative to {party} has a deductible of {deductible} and costs {monthly} monthly. It's quote {number}.
        Under quote {number}, coverage replacing {party} is offered at {monthly} monthly, deductible {deductible}.
        {deductible} deductible and {monthly} a month is our quote {number} for a switch from {party}.
        heres quote {number} to take over from {party}, {monthly}/month with {deductible} deductible.
        We priced a replacement for {party}. Quote {number} has a deductible of {deductible}, at {monthly} a month.
        Deductible {deductible}, monthly premium {monthly}, quote {number}, replacing {party}.
        {monthly} a month moves you from {party} to us, with a deductible of {deductible} (quote {number}).
        We'd love to win you from {party}, so quote {number} is {monthly} monthly, {deductible} deductible.
        A deductible of {deductible} and a monthly {monthly} apply to quote {number}, in lieu of {party}.
        Your quote to repalce {party} is {number}: {monthly} each month, deductible {deductible}.
        Switching from {party} on quote {number} means a deductible of {deductible} and {monthly} per month.
        Instead of {party}, we can cover you for {monthly} a month, deductible {deductible}; see quote {number}.
        quote {number} vs {party}, deductible is {deductible} and youd pay us {monthly} a month.
        Monthly cost {monthly}, deductible {deductible}, if you swap {party} for our quote {number}.
        What would replacing {party} cost? With a deductible of {deductible}, {monthly} a month on quote {number}.
        To take the place of your {party} policy, we quote {monthly} a month, {deductible} deductible, as {number}.
        Quote {number} sets your deductible at {deductible} and your premium at {monthly} a month, replacing {party}.
        For a move from {party}, the deductible is {deductible} and the rate {monthly} a month, per qoute {number}.
        We hereby quote {monthly} per month, deductible {deductible}, to succeed {party}, reference {number}.
    """


class SwitchToSave(Statement):
    """A standing rule: switch insurer just when it saves more than `cents` a year and the deductible is no higher."""

    cents: Money
    wordings = """
        I switch insurers when it saves over {cents} a year with no higher deductible, and only then.
        Insurance: switch if yearly savings top {cents} and the deductible is no higher, else renew.
        only change insurers to save more than {cents} a year, and never for a higher deductible.
        A new insurer is worth it if, and only if, I save over {cents} a year and the deductible doesn't rise.
        When do I switch insurers? When I'd save over {cents} a year without a bigger deductible.
        Renew my insurance unless a quote with no higher deductible saves more than {cents} a year.
        Switching insurers is a hassle. It takes over {cents} a year saved and no higher deductible.
        Insurance quotes with a higher deductible are out; others win if they save over {cents} a year.
        Insurers shall be changed just when annual savings exceed {cents} with no deductible increase.
        Same or lower deductible, more than {cents} a year cheaper: that's when I change insurers.
        i stay w my insurer unless i'd save over {cents} a year and the deductible doesnt go up.
        More than {cents} off per year, deductible no higher, is my bar for a new insurer.
        Saving {cents} a year or less, or a higher deductible, means I keep my insurer. Otherwise switch.
        Move my insurance for yearly savings above {cents}, not less, and never to a bigger deductible.
        To win me over, an insurer must beat my renewal by over {cents} a year, deductible no higher.
        My insurence moves just when a quote is over {cents} a year cheaper with no bigger deductible.
        Insurance renewals: stay put, unless saving over {cents} a year at an equal or lower deductible.
        No higher deductible, ever. Given that, I change insurers just for savings above {cents} a year.
        Does an insurance quote save over {cents} a year with no higher deductible? Switch. If not, stay.
        new insurer if its over {cents} a year less and the deductible is the same or lower, else no.
        I'm loyal to my insurer until another saves me over {cents} a year without raising the deductible.
        Provided the deductible is no higher, savings over {cents} a year are what make me switch insurers.
        Swich insurers for over {cents} a year in savings and no rise in deductible, otherwise don't.
        I leave an insurer when, and only when, I save over {cents} a year at no greater deductible.
    """


class TakeTheQuote(Statement):
    """The writer tells an insurer that they accept its quote `number`."""

    number: Code
    wordings = """
        I'd like to accept quote {number}.
        Quote {number}: accepted.
        yes to quote {number}, sign me up.
        I hereby accept your quote {number}.
        Please go ahead with quote {number}.
        Quote {number} looks good. I'll take it.
        I compared, and I'm taking quote {number}.
        Count me in on quote {number}.
        {number} is the quote I accept.
        Write up my policy on quote {number}.
        im going with your quote {number}.
        Consider quote {number} accepted by me.
        You have a deal on quote {number}.
        Hapy to accept your quote {number}.
        This is my acceptance of quote {number}.
        Your quote {number}? I accept it.
        I've decided. I accept quote {number}.
        Accepting quote {number}, thanks.
        Let's do it, I'm accepting quote {number}.
        Kindly bind coverage on quote {number}.
        My answer on quote {number} is yes.
        ok i accept {number}, your quote.
        Plese enroll me under quote {number}.
        On quote {number}, you have my yes.
    """
