from ..book import Statement
from ..slots import Count, Money, Name, Thing

THRESHOLD = ("the minimum spend", "the rebate threshold")


class BuyAtLeast(Statement):
    """The user wants at least `count` of `party`'s `goods` ordered home, at the lowest cost after any rebate."""

    party: Name
    count: Count
    goods: Thing
    wordings = """
        Order at least {count} {goods} by {party} to my home, for as little as possible after any rebate.
        The house needs {goods}, {count} at minimum. Order them there from {party} for the least after any rebate.
        I need {count} {goods} at the least, brand {party}. Order them home for the smallest outlay net of any rebate.
        Please purchase no fewer than {count} {goods} by {party} for home delivery, at the lowest cost net of rebates.
        To my home: {count} {goods} by {party}, or more if that costs less. Lowest total after any rebate.
        {party} {goods}, {count} or more, home delivery. Lowest total net of any rebate.
        Buy {goods} from {party}, minimum {count}, deliverd home. Cheapest overall after any rebate wins.
        Spend as little as you can, counting any rebate, on {count} or more {party} {goods} shipped to my home.
        Lowest total after any rebate, please, on an order to my home of at least {count} {goods} from {party}.
        What I pay after any rebate should be as low as posible for {count} or more {party} {goods}. Order them home.
        Order {count} or more {goods} from {party} to my home, so that I'm out the least money after any rebate.
        need {count} {goods} from {party} sent to my house, extras ok, lowest total once any rebate is counted.
        Get {goods} by {party} shipped to my house, at least {count}, for the lowest bill less any rebate.
        Stock me up on {goods} by {party}: {count} or over, to my home, least money after any rebate.
        With any rebate taken off, find the cheapest order of at least {count} {party} {goods} and have it sent home.
        Can you order {party} {goods} to my house? At least {count}, for the lowest total after any cash back.
        pls order {party} {goods} to the house, {count} minimum, whatever totals least after any rebate.
        {count} {goods} from {party} will do, and more is fine. Order to my home at the lowest total after any rebate.
        I don't mind spares. Order home {count} or more {goods} by {party}, whatever's cheapest after any rebate.
        What's the cheapest way, after any rebate, to get at least {count} {goods} by {party}? Order that to my home.
        Home order from {party}: {goods}, no fewer than {count}, cheapest total with any rebate deducted.
        buy at least {count} {party} {goods}, ship home, cheapest all in counting any rebate.
        Would you get at least {count} of the {party} {goods} delivered home? Keep the cost after any rebate to a minimum.
        I'm out of {goods}. Order {count} or more of the {party} ones to my home, spending the least after any rebate.
    """


class Rebate(Statement):
    """A brand pays `cents` back, once, to a buyer who spends at least `least` on its goods in one order."""

    cents: Money
    least: Money
    wordings = """
        Spend {least} or more on our goods in one order and we'll send you {cents} back, one time only.
        With a minimum spend of {least} on our line in a single order, you recieve a one-time {cents} rebate.
        The threshold is {least}: spend that or more on our goods in one order for a one-off rebate of {cents}.
        Here's {cents} back as a one-time thank-you, provided one order has {least} or more of our goods.
        A single rebate of {cents} is payable on any one order of our goods totaling no less than {least}.
        Get {cents} back, once, when a single order of our products comes to at least {least}.
        We pay a rebate of {cents}, once, to anyone whose single order of our goods hits {least}.
        Orders with at least {least} of our products qualify for {cents} cash back, once per buyer.
        As soon as one order of our items totals {least} or more, you're owed {cents} back, just the once.
        Is your order of our products {least} or more? Then it earns a rebate of {cents}, limit one.
        One order, {least} or more of our goods, one rebate of {cents}. That's the whole offer.
        There's {cents} back for you, one time, if you spend no less then {least} on our goods in one order.
        To claim {cents} back, spend a minimum of {least} on our products in one order. Not repeatable.
        Want {cents} back? Put {least} or more of our goods in one order. One rebate per customer.
        One-time rebate: {cents}. Minimum spend: {least} on our brand in one order.
        Your one-time rebate of {cents} takes just one order of our products worth {least} or more.
        Under {least} of our goods in one order earns nothing. That much or more earns {cents} back, once.
        Customers who spend at least {least} on our brand in a single purchase are rebated {cents}, once only.
        Buy {least} or more from our line in one checkout. We'll return {cents}, first time only.
        We'll refund {cents}, just once, if you buy at least {least} of our products in the same order.
        Limit one per customer: {cents} back on a single order of our brand that reaches {least}.
        Stock up and save! At least {least} of our products in one order gets you {cents} back, one time.
        {cents} cash back, limit one, on an order of {least} and up in our products.
        Reach {least} in our products on one order, and {cents} comes back to you. Good once.
    """
