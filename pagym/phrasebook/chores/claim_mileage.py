from ..book import Statement
from ..slots import Date, Money, Name

PER_MILE = ("the mileage rate", "the rate per mile")


class ClaimMileage(Statement):
    """The user wants `party` emailed the dollars for driving to its calendar visits from `since` through today."""

    party: Name
    since: Date
    wordings = """
        Please email {party} my mileage claim in dollars, for their visits in my calendar from {since} through today.
        Mileage for {party}: calendar visits from {since} through today, dollar total to them by email.
        can u email {party} what they owe me in mileage $ for their visits on my calendar, {since} thru today?
        I've been driving a lot for {party}. Email them the dollar claim for their calendar visits from {since} to date.
        From {since} through today, my calendar has visits for {party}; email them the mileage in dollars.
        A dollar claim for mileage is to be emailed to {party}, covering their calendar visits from {since} to date.
        How much money is my mileage for the {party} visits on my calendar, {since} through today? Email them that.
        Turn my calendar's {party} visits from {since} through today into a dollar mileage claim and email it to them.
        Dollar amount of mileage, by email to {party}, for their calendared visits {since} through today.
        Gas isn't cheap, so email {party} my mileage in dollars for their calendar visits from {since} up to now.
        email {party} a mileage claim, in dollars, for every visit of theirs on my calendar from {since} thru today.
        Would you figure my mileage money for the {party} calendar visits, {since} through today, and email it to them?
        {party} reimburses my driving. Email them the dollars due for their visits on my calendar from {since} to date.
        Starting with {since} and up through today, price the mileage for my calendar's {party} visits and email them the sum.
        Need my milage emailed to {party} as a dollar figure, for their calendar visits from {since} through today.
        Claim mileage from {party} by email, in dollars. It's for their visits on my calendar, {since} to date.
        For the {party} visits on my calendar from {since} up to now, email them what the mileage comes to in dollars.
        By email to {party}: mileage owed in dollars, their calendar visits, {since} through today.
        Kindly email {party} the dollar value of my mileage for their calendar visits between {since} and today, inclusive.
        so {party} owes me mileage for their visits on my calendar {since} thru today, email them the dollar total.
        My calendar shows my {party} visits. Email them a mileage claim in dollars for {since} through today.
        I want {party} emailed the money due for driving to their calendar visits, from {since} through today.
        Can you send {party} an email with my mileage in dollars? Count their calender visits from {since} to date.
        Covering {since} through today, email {party} a dollar total for the miles to their visits on my calendar.
    """


class MileageRate(Statement):
    """A client pays `cents` a mile for one loop a day, from home through that day's visits in order and back."""

    cents: Money
    wordings = """
        We pay {cents} a mile for one loop a day: from home, through that day's visits in order, and back.
        Mileage: {cents} per mile, one daily circuit, home to each visit in order to home.
        Count each day as one trip from home, to your visits in order, and home again. We pay {cents} a mile.
        Travel is reimbursed at {cents} per mile on a single daily route from home, via each visit in sequence, to home.
        What miles count? One loop daily, from home to each stop in order and back, at {cents} a mile.
        its {cents} a mile, figured as one loop per day from home thru your visits in order and back home.
        You leave home, make the day's visits in order, and drive home; that one loop earns {cents} a mile.
        {cents} a mile is our rate, for a single round trip from home each day taking in the visits in order.
        To keep it simple, each day is one drive, home to every visit in turn to home, paid at {cents} a mile.
        Home, the day's stops in order, home again: one such loop a day, at {cents} per mile.
        We don't pay for going home between visits, just one daily loop from home, in visit order and back, at {cents} a mile.
        For each day, measure from home through your visits in order and back, once, and claim {cents} a mile.
        A day's mileage is one circuit starting and ending at home, visits in order. The rate is {cents} a mile.
        At {cents} a mile, we reimburse one route per day, out from home, visit to visit in order, and back.
        Our milage rate is {cents} a mile, on one loop a day from home to each visit in order and home again.
        Driving for us? Chain each day's visits in order into one round trip from home, and get {cents} a mile.
        Allowable mileage, at {cents} per mile, is one daily trip from home to each site in the order visited and back.
        One round trip from home per day, hitting your visits in order, is what we cover at {cents} a mile.
        we cover {cents}/mile, home to first visit, on to any others in order, then home, once a day.
        Every mile of one daily loop pays {cents}. The loop runs from home through that day's visits in order and back.
        Claims should show one route a day, from home via the visits in order and back, at {cents} per mile.
        You get {cents} for each mile from home, around the day's visits in order, and home, as one loop.
        Per day, one loop from home and back with stops in visit order; per mile, {cents}.
        We reimbuse {cents} a mile. Treat a day's visits, in order, as one trip from home and back.
    """
