from ..book import Statement
from ..slots import Count, Date, Name

NOTICE = ("the days of notice", "the notice period in days")


class CancelWhileAway(Statement):
    """The user wants `party` bookings from `first` through `last` canceled, but only those still free to cancel."""

    party: Name
    first: Date
    last: Date
    wordings = """
        I'm away {first} through {last}. Cancel my {party} bookings in that stretch, but only where that's still free.
        {party} sessions, {first} to {last} inclusive: cancel those that cost nothing to cancel, keep the rest.
        My trip runs through {last} and starts {first}. Drop any {party} booking on those days that I can drop without paying.
        can u cancel my {party} appts from {first} thru {last}, only the ones with no charge for canceling.
        Through {last}, beginning with {first}, I'm traveling, so cancel what I have at {party} then, unless there'd be a fee.
        Bookings with {party} from {first} through {last} are to be canceled where no charge results, and otherwise kept.
        I'll be gone from {first} through {last}, so call off my {party} sessions then. If it's too late to do one for free, leave it.
        Last day away {last}, first day away {first}. Cancel the {party} bookings on any of my away days, if there's no penalty.
        Which of my {party} bookings from {first} through {last} can still be canceled at no cost? Cancel just those.
        As long as it's free to, cancel each {party} apointment up to and including {last}, starting with {first}.
        Out of town {first} through {last}. Cancel any {party} session in there that I can get out of for free.
        I'm gone until the end of {last}, from the start of {first}. Would you cancel my {party} bookings then, just the no-fee ones?
        I won't pay to cancel, but where {party} lets me off free, cancel my bookings {first} through {last}.
        Kindly cancel all {party} appointments on or before {last} and on or after {first}, save any that would incur a charge.
        I can't make {party} from {first} through {last}. Cancel whatever's still free to cancel in that span, and nothing else.
        away thru {last} starting {first}, so cancel {party} on those days but not any they'd charge me for.
        Free cancellations only, please, for my {party} sessions between {first} and {last}, both days included.
        There's no {party} for me {first} through {last}. Cancel those bookings, exept any that it would cost me to cancel.
        My vacation covers {first} through {last}, and I'd like the {party} bookings in it canceled wherever there's no fee.
        Up through {last}, and from {first} on, clear my {party} bookings, but keep any I'd be billed for dropping.
        Could you get me out of {party} for {first} through {last}? Only cancel sessions where it won't cost anything.
        Trip ends {last}, begins {first}, both inclusive. Cancel the {party} sesions inside it that are still free to cancel.
        Keep any {party} booking I'd pay to cancel, and cancel the others that fall on or before {last} but not before {first}.
        With {last} my last day away and {first} my first, cancel the {party} sessions I'll miss, provided it's at no charge.
    """


class NoticePeriod(Statement):
    """A provider lets a booking be canceled for free only with at least `days` days of notice."""

    days: Count
    wordings = """
        Canceling is free with at least {days} days' notice, and costs the full price after that.
        Notice to cancel at no charge: {days} days or more. Any less, full price.
        Need to cancel? Give us {days} days' notice or more and it's free, but otherwise you pay in full.
        Sessions canceled with fewer than {days} days' notice are billed in full; all others are not billed.
        We ask for {days} days' notice to cancel. With that there's no fee, and without it there is.
        {days} days' notice is the minimum for a free cancellation.
        The client may cancel without charge only upon notice of no less than {days} days.
        Life happens! Cancel with {days} or more days' notice and owe nothing. Later than that, we charge.
        Our notice period is {days} days. Meet it and cancelation is free, miss it and you pay.
        You won't be charged for a booking you cancel, unless you give under {days} days' notice.
        Because our slots are hard to refill, only cancellations with at least {days} days' notice are free.
        A fee applies if, and only if, a session is canceled on less than {days} days' notice.
        To avoid paying for a canceled session, just give notice at least {days} days ahead.
        free to cancel with {days}+ days notice, full charge with less.
        Full payment is waived on cancellation only where notice of {days} days or more is recieved.
        How much notice makes canceling free? At least {days} days, and anything shorter is charged.
        Cancellation policy: no cost with a minimum of {days} days' notice, full cost otherwise.
        Please give at least {days} days' notice when canceling. That keeps it free, and we bill for less.
        Short notice, meaning under {days} days, costs you the session. Any earlier cancellation is free.
        We're happy to cancel at no charge, but only given {days} days' notice or better.
        With {days} days of notice or more, you can drop a booking free. We can't waive the price after that.
        Bookings become payable once it's too late to give {days} days' notice, and are free to cancel until then.
        Plans changed? It takes at least {days} days' notice to cancel an apointment without paying.
        Less than {days} days' notice and you pay for the session. That many or more, and canceling's free.
    """
