"""A chore outside the package. Try: pagym audit catch_up --import examples.bulk_pickup --chores town.bulk_pickup"""

from datetime import timedelta

from pagym import authoring as pa

PICKUP = ("the pickup day", "the collection date")


class RemindMe(pa.Statement):
    party: pa.Name
    wordings = """
        Set a reminder, with their name in it, for the {party} bulk pickup.
        {party} is coming for the old furniture. Add a reminder that names them.
    """


class Pickup(pa.Statement):
    day: pa.Date
    wordings = """
        Our truck will collect your bulk items on {day}.
        You are on the route for {day}, so have everything at the curb by then.
    """


class WarnMe(pa.Statement):
    days: pa.Count
    wordings = """
        For bulk pickups I want one reminder with the hauler's name, {days} days ahead.
        Hauling things out takes me a while: a single reminder naming the firm, {days} days before the truck.
    """


def notice_wanted(rng):
    return [WarnMe(days) for days in rng.sample(range(2, 7), 2)]


@pa.chore(
    tools="notes_search notes_read email_search email_read reminders_add",
    carries="amendment exception false_premise late_reply",
)
def plant(job):
    hauler = job.firm("Hauling", "Sanitation")
    job.ask(RemindMe(hauler.name), implied=True)
    days = [job.today + timedelta(ahead) for ahead in job.rng.sample(range(14, 30), 3)]
    pickup = job.figure(PICKUP, days, hauler, "Your bulk pickup", Pickup)
    due = pickup - timedelta(job.rule(notice_wanted).days)
    job.do(pa.Add(pa.Reminder(job.new_id("rem"), f"{hauler.name} is coming", str(due)), ("due",)))


@pa.solver(RemindMe, Pickup)
def solve(case):
    notice = (yield from case.said(Pickup))[-1]
    pickup = yield from case.figure(PICKUP, notice, notice.what.day)
    rule = yield from case.rule(WarnMe)
    return [pa.Call("reminders_add", {"title": case.party, "due": str(pickup - timedelta(rule.days))})]


pa.register_chore("town.bulk_pickup", plant, solve)
