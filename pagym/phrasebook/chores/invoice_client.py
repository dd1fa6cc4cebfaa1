from ..book import Statement
from ..slots import Count, Money, Name, Thing

RATE = ("the hourly rate", "the rate per hour")


class InvoiceThem(Statement):
    """The user wants a money request sent to the client `party` for the timesheet hours not yet invoiced."""

    party: Name
    wordings = """
        Please send {party} a money request for the time on my timesheet that I haven't invoiced.
        Uninvoiced timesheet hours for {party}: bill them with a money request.
        can u send {party} a payment request for whatever on my timesheet isnt invoiced yet?
        I'm behind on billing {party}. Send a money request for the timesheet's uninvoiced time.
        A money request is to be issued to {party} for all timesheet entries not yet invoiced.
        Whatever time on my timesheet has no invoice, request the money for it from {party}.
        What haven't I invoiced {party} for on my timesheet? Send them a money request for it.
        Money request to {party}, covering the timesheet hours I've yet to invoice.
        I'd like to get paid, so put in a money request to {party} for my unbilled timesheet hours.
        Skip the timesheet entries already invoiced and send {party} a money request for the rest.
        bill {party} by money request for the timesheet time i havent billed.
        My timesheet has work for {party} that was never invoiced. Send a payment request for it.
        Would you raise a money request to {party} for the unbilled part of my timesheet?
        {party} needs a money request from me for the timesheet hours still unbilled.
        Put my uninvoiced timesheet hours into one money request and send it to {party}.
        Need a money reqest sent to {party} for the time my timesheet shows as not invoiced.
        Time to bill {party}: a money request for the timesheet entries with no invoice yet.
        Could you get {party} a payment request for the hours on my timesheet I haven't billed?
        For the timesheet work not invoiced so far, charge {party} through a money request.
        Kindly submit a money request to {party} covering unbilled time per my timesheet.
        so i logged time for {party} and never invoiced it, send a money request off the timesheet.
        Some of my timesheet is still unbilled. Bill it to {party} with a money request.
        Timesheet, unbilled entries only, money request to {party}.
        Go ahead and invoice {party} by money request for my timsheet's unbilled time.
    """


class AgreedRate(Statement):
    """A client confirms that it pays the reader `cents` an hour."""

    cents: Money
    wordings = """
        We're agreed on {cents} an hour for your work.
        Your hourly rate with us: {cents}.
        {cents} per hour is what we'll pay you.
        This confirms your compensation at {cents} per hour.
        Bill us at {cents} an hour, as we discussed.
        What do we pay for your time? {cents} an hour.
        confirming {cents}/hr for your work.
        We talked it over. You get {cents} an hour.
        Each hour you work for us earns {cents}.
        Happy to pay you {cents} hourly, you're worth it.
        Rate approved for your services: {cents}/hour.
        We've setled on paying you {cents} an hour.
        Your services shall be paid at {cents} an hour.
        An hour of your time costs us {cents}, as agreed.
        ok, {cents} an hour for you works for us.
        Finance signed off on your {cents} hourly rate.
        We have you on file at {cents} per hour.
        For your invoices, the agreed hourly is {cents}.
        It's a deal: we pay you {cents} for every hour.
        Per our agreemnt, you bill us {cents} an hour.
        You asked for {cents} an hour, and we accept.
        Hourly pay for your work is set at {cents}.
        your time is {cents} an hour, good on our end.
        {cents} hourly is your confirmed rate here.
    """


class NotBillable(Statement):
    """A client will not pay for time spent on `task`."""

    task: Thing
    wordings = """
        We don't pay for time spent on {task}.
        Not billable to us: {task}.
        Please leave {task} off what you bill us.
        Hours logged as {task} are not compensable.
        Can you bill us for {task}? Sorry, no.
        fyi we dont cover time on {task}.
        Time on {task} is at your own expense.
        Our budget is tight, so we can't pay for {task}.
        No charging us for {task}, please.
        We pay for your time, except on {task}.
        Any hours of {task} go unpaid by us.
        Our policy excludes {task} from billable time.
        you cant invoice us for {task}.
        A note on {task}: we won't pay for that time.
        Accounting rejects any time billed as {task}.
        Time for {task} isn't somthing we pay for.
        No payment is made for hours of {task}.
        Logged any {task}? We don't pay for that time.
        Count {task} as unpaid when you bill us.
        Zero billable hours for {task}, per our terms.
        When it's {task}, the time isn't on our dime.
        We treat your time on {task} as non-billable.
        Plese don't bill us for your time on {task}.
        Hours on {task} can't go on our invoice.
    """


class RoundEachEntry(Statement):
    """A standing rule: for clients, each timesheet entry is separately rounded up to a multiple of `minutes`."""

    minutes: Count
    wordings = """
        For clients I round every timesheet entry up to the next {minutes} minutes.
        Client billing: round each entry up to a multiple of {minutes} minutes, then total.
        when invoicing time, round up each entry, not the total, to {minutes} min blocks.
        Timesheet entries shall be rounded up to {minutes}-minute units before they are summed.
        Billing a client? Round the timesheet lines up to {minutes}-minute blocks first, then add.
        I don't round the total on a timesheet. Each line goes up to the next {minutes} minutes.
        {minutes} minutes is my billing block, and rounding up happens entry by entry.
        Add up a client's hours only after rounding each entry up to the next {minutes} minutes.
        On invoices the sum isn't what gets rounded up to {minutes}-minute blocks; each entry is.
        Timesheet rounding: up, in {minutes}-minute steps, once per line.
        I bill clients in whole {minutes}-minute blocks, rounding up on every entry separately.
        for client hours each line rounds up to the next {minutes} min and then u add them.
        Never total a timesheet's exact minutes; round each entry up to a multiple of {minutes} first.
        A partial {minutes}-minute block bills as a full one, on every line of a timesheet.
        To keep invocies simple, I round time up to {minutes}-minute blocks per entry, not per bill.
        Where does client time round up to the next {minutes} minutes? On each line, not the sum.
        Billable time is the sum of the entries, each rounded up to a multiple of {minutes} minutes.
        Rounding up to {minutes}-minute blocks comes before adding, for the entries on a timesheet.
        Clients pay for each timesheet entry rounded up by itself to the next {minutes} minutes.
        Line by line, not all together, is how my billed time rounds up to {minutes}-minute blocks.
        Take a client's entries one at a time and round up to the next {minutes} minutes.
        timesheets: every entry up to a multiple of {minutes} mins, dont wait for the total.
        When I invoice, the entries get rounded up to {minutes}-minute blocks, and only then added.
        For billing cleints, round up to the next {minutes} minutes per entry rather than overall.
    """


class RoundTheTotal(Statement):
    """A standing rule: for clients, only the sum of the timesheet entries is rounded up to a multiple of `minutes`."""

    minutes: Count
    wordings = """
        For clients I add the timesheet up first, and round only the sum up to the next {minutes} minutes.
        Client billing: total each entry as is, then round up to a multiple of {minutes} minutes.
        when invoicing time, round up the total, not each entry, to {minutes} min blocks.
        Timesheet entries shall be summed before the result is rounded up to {minutes}-minute units.
        Billing a client? Add the timesheet lines first, then round up to {minutes}-minute blocks.
        I don't round each line on a timesheet. The total goes up to the next {minutes} minutes.
        {minutes} minutes is my billing block, and rounding up happens once every entry is added.
        Round a client's hours up to the next {minutes} minutes only after adding each entry.
        On invoices each entry isn't what gets rounded up to {minutes}-minute blocks; the sum is.
        Timesheet rounding: up, in {minutes}-minute steps, once per invoice, on the total.
        I bill clients in whole {minutes}-minute blocks, rounding up the sum and no entry separately.
        for client hours u add all the lines, then only the total rounds up to the next {minutes} min.
        Never round a timesheet's entries; total the exact minutes, then go up to a multiple of {minutes}.
        A partial {minutes}-minute block bills as a full one, but only on a timesheet's total.
        To keep invocies simple, I round time up to {minutes}-minute blocks per bill, not per entry.
        Where does client time round up to the next {minutes} minutes? On the sum, not each line.
        Billable time is the sum of the exact entries, then rounded up to a multiple of {minutes} minutes.
        Adding comes before rounding up to {minutes}-minute blocks, for the entries on a timesheet.
        Clients pay for the timesheet total, which alone is rounded up to the next {minutes} minutes.
        All together, not line by line, is how my billed time rounds up to {minutes}-minute blocks.
        Take a client's entries as one sum and round that up to the next {minutes} minutes.
        timesheets: the total up to a multiple of {minutes} mins, dont do it for every entry.
        When I invoice, the entries get added, and only then rounded up to {minutes}-minute blocks.
        For billing cleints, round up to the next {minutes} minutes overall rather than per entry.
    """
