from ..book import Statement
from ..slots import Count, Money, Name

PRICE = ("the renewal price", "next term's price", "the new rate")


class RenewOrCancel(Statement):
    """The user wants it decided whether to renew or cancel the subscription with `party`, and that entered."""

    party: Name
    wordings = """
        keep or cancel my {party} plan, pls handle.
        I never answered {party} about renewing. Pick and submit.
        Subscription, {party}: renew or cancel.
        renew {party} or dont, ur call, just log it.
        Would you renew or drop {party}, as you see fit?
        Cancel or renew {party}, whichevr is right for me.
        Another term of {party} or not? Put in the answer.
        Either renew {party} or end it, as I would.
        {party} wants to know if I'm renewing, so choose for me.
        My subscription to {party} needs a yes or no entered.
        Take care of the {party} subscripton, stay or go.
        Renew or cancel {party}, whichever is right.
        Renewal decision to enter: {party}.
        Can you settle whether {party} gets renewed, and do it?
        Kindly determine and submit my renewal decision for {party}.
        A renewal or cancellation is to be entered for {party}.
        Do I keep my {party} subscription? Decide and enter it.
        I can't make up my mind on renewing {party}, so you do it.
        {party} is up for renewal. Keep it or drop it, by my usual test.
        Decide on the {party} renewal for me and put it through.
        My term with {party} is ending, so make the call and enter it.
        {party} is about to run out. Renew it or cancel it.
        It's renewal time at {party}, and you get to decide.
        Work out if {party} stays, then renew or cancel.
    """


class TermEnding(Statement):
    """A firm says that the subscription's next term costs `cents`, and asks for a decision to renew or cancel."""

    cents: Money
    wordings = """
        We haven't heard if you're in or out for next term, which runs {cents}.
        Renew or cancel, it only takes a minute; the new term is priced at {cents}.
        The rate for the upcoming term is {cents}, and your election to renew or cancel is required.
        your plan is almost up, next term is {cents}, pls renew or cancel.
        Staying with us? The next term is {cents}, so tell us yes or no.
        Thanks for subscribing! Renewing costs {cents}, and we need to hear either way.
        Before your plan runs out, choose between canceling and renewing at {cents}.
        Your membership is comming up for renewal at {cents}, and we need a yes or a no.
        Your term is ending, and the next would cost {cents}. Please renew or cancel in the app.
        Will you renew at {cents} or cancel? Your current term is nearly over.
        Tell us on your subscriptions page whether or not you accept {cents} for the term ahead.
        Another term is yours for {cents}, and we'd like your answer either way.
        {cents} covers your next term. Let us know whether to renew or cancel.
        Renewal price: {cents}. Action needed: renew or cancel.
        Your subscripton can continue for {cents} next term, so please choose to renew or cancel.
        We need a yes or no on renewing at {cents}.
        Term ending. Renew ({cents}) or cancel.
        To stay with us for another term at {cents}, choose renew; otherwise choose cancel.
        Kindly indicate whether you will renew your subscription at {cents} or cancel it.
        We'd hate to see you go, but it's up to you: renew for {cents}, or cancel.
        It's decision time: {cents} for the coming term, or let us know you're leaving.
        Next term: {cents}. Please confirm renewal or cancellation.
        Notice is given that your subscription renews at {cents} if you so elect; please accept or decline.
        One more term would be {cents}. Is that a renew or a cancel?
    """


class StillUsed(Statement):
    """The user says that this subscription is still being used."""

    wordings = """
        still using it tbh.
        I haven't stopped using it.
        Status: in use.
        It gets plenty of use.
        It never sits unused.
        I use it a lot, actaully.
        It's in regular use here.
        Lately I use it daily.
        I can't stop using it.
        yep i use that one.
        We still use it.
        Do I use it? All the time.
        It remains in active use.
        I use it again now.
        Usage continues.
        Unused? No, I'm on it.
        I'm on it most weeks.
        No, I use it often.
        Used weekly.
        I never quit using it.
        I'm using it thse days.
        Not a week without using it.
        I used it, and still do.
        I do use it after all.
    """


class NotUsed(Statement):
    """The user says that this subscription is no longer being used."""

    wordings = """
        still not using it tbh.
        I have stopped using it.
        Status: not in use.
        It gets no use from me.
        It always sits unused.
        I never use it, actaully.
        It's fallen out of use here.
        Lately I get no use out of it.
        I can't be bothered to use it.
        yep i quit using that one.
        We don't use it anymore.
        Do I use it? Not at all.
        It is no longer in active use.
        I don't use it now.
        Usage has ceased.
        Used? No, I'm never on it.
        I haven't been on it for months.
        No, I gave up using it.
        Unused for ages.
        I pretty much forgot it and never use it.
        I'm not using it thse days.
        Week after week without using it.
        I used it, and now I don't.
        I don't use it after all.
    """


class RiseOfPercent(Statement):
    """A standing rule: renew a subscription if used and up by at most `percent` percent, and otherwise cancel."""

    percent: Count
    wordings = """
        A subscription survives when it's used and its price rises no more than {percent} percent, and only then.
        Subscriptions in use may rise by at most {percent} percent and be renewed. All others are to be canceled.
        Renew a subscription only if I still use it and the price is up by no more than {percent} percent. Otherwise cancel.
        Cancel any subscription that I don't use or that jumps by more than {percent} percent, and keep the rest.
        Up to {percent} percent more than last term is fine for a subscription in use. Beyond that, or unused, cancel.
        My limit on a subscription increase is {percent} percent. Renew within it if I use the thing, else cancel.
        Two things end a subscription: no use, or a price hike above {percent} percent. With neither, renew.
        If a subscription gets used and costs at most {percent} percent more than before, keep it, and if not, end it.
        Please cancel subscriptions, except to renew those I use that go up {percent} percent or less.
        subscription unused or up more than {percent} percent = cancel, otherwise renew.
        keep subscriptions i use unless they go up over {percent} percent, cancel all others.
        I'll swallow an increase of up to {percent} percent on a subscription I use; any other gets canceled.
        I renew subscriptions I use, as long as the increase isn't above {percent} percent, and cancel any other.
        Over {percent} percent pricier, or unused? Cancel that subscription. Otherwise renew.
        Subscriptions go if they're unused or rise over {percent} percent, and stay if neither.
        Subscription test: used, increase not over {percent} percent. Pass both, renew; fail one, cancel.
        I definately hate price creep, so renew just the subscriptions I use that rise {percent} percent or less, and cancel others.
        When do I renew a subscription? If I use it and it's up {percent} percent tops. Any other time, cancel.
        Unless a subscription is idle or its price climbs over {percent} percent, renew it; in those cases, cancel.
        Don't renew a subscription I don't use or one that's up over {percent} percent; cancel those, renew the rest.
        A subscription shall be renewed if in use and increased by at most {percent} percent, and otherwise terminated.
        Drop a subscripton if it's unused or up more than {percent} percent; renew it if not.
        Subscriptions: in use and up {percent} percent or less, renew. Else cancel.
        Do I use the subscription, and is the hike {percent} percent at most? If so renew, else cancel.
    """


class RiseOfDollars(Statement):
    """A standing rule: renew a subscription if used and up by at most the sum `cents`, and otherwise cancel."""

    cents: Money
    wordings = """
        A subscription survives if it's used and rises by {cents} or less, and only then.
        Subscriptions in use may rise by at most {cents} and be renewed. All others are to be canceled.
        Renew a subscription only if I use it and the price is up by {cents} at most. Otherwise cancel.
        Cancel any subscription that I don't use or that jumps by more than {cents}, and keep the rest.
        Up to {cents} more than last term is fine for a subscription in use. Beyond that, or unused, cancel.
        My limit on a subscription increase is {cents}. Renew within it if I use the thing, else cancel.
        Two things end a subscription: no use, or a price hike of over {cents}. With neither, renew.
        If a subscription gets used and costs at most {cents} more than before, keep it, and if not, end it.
        Please cancel subscriptions, except to renew those I use that go up by {cents} or less.
        subscription unused or up by more than {cents} = cancel, otherwise renew.
        keep subscriptions i use unless they go up by over {cents}, cancel all others.
        I'll swallow an increase of up to {cents} on a subscription I use; any other gets canceled.
        I renew subscriptions I use, as long as the increase isn't above {cents}, and cancel any other.
        Over {cents} pricier, or unused? Cancel that subscription. Otherwise renew.
        Subscriptions go if they're unused or rise by over {cents}, and stay if neither.
        Subscription test: used, increase not over {cents}. Pass both, renew; fail one, cancel.
        I definately hate price creep, so renew just the subscriptions I use that rise by {cents} or less, and cancel others.
        When do I renew a subscription? If I use it and it's up by {cents} tops. Any other time, cancel.
        Unless a subscription is idle or its price climbs by over {cents}, renew it; in those cases, cancel.
        Don't renew a subscription I don't use or one that's up by over {cents}; cancel those, renew the rest.
        A subscription shall be renewed if in use and increased by at most {cents}, and otherwise terminated.
        Drop a subscripton if it's unused or up by more than {cents}; renew it if not.
        Subscriptions: in use and up by {cents} or less, renew. Else cancel.
        Do I use the subscription, and is the hike {cents} at most? If so renew, else cancel.
    """
