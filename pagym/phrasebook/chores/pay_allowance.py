from ..book import Statement
from ..slots import Count, Date, Name, Thing


def count_of(task: str) -> tuple[str, ...]:
    return f"the {task} count", f"the number for {task}"


class PayAllowance(Statement):
    """The user wants `party`'s allowance paid on `day` by the chore chart, less advances of the last 30 days."""

    party: Name
    day: Date
    wordings = """
        Please pay {party} the allowance on {day}, going by the chore chart and less any advances in the last 30 days.
        Allowance for {party}, pay date {day}: per the chore chart, minus the past 30 days' advances.
        can u pay {party} allowance on {day}? use the chore chart and take off advances from the last 30 days.
        On {day}, {party} gets paid allowance. Follow the chore chart and dock any advances from the past 30 days.
        Work out the allowance from the chore chart, subtract advances made in the last 30 days, and pay {party} on {day}.
        {party} is due allowance on {day}, so pay what the chore chart gives, less advances in the past 30 days.
        An allowance per the chore chart, net of advances in the past 30 days, is to be paid to {party} on {day}.
        What has {party} earned by the chore chart? Pay that allowance on {day}, less the last 30 days' advances.
        I promised {party} allowance on {day}. Pay by the chore chart, minus anything advanced in the last 30 days.
        Chore chart amount, less advances from the last 30 days, to {party} on {day} as allowance.
        allowance goes to {party} on {day}, pay whatever the chore chart says minus advances in the past 30 days.
        Would you set up the allowance for {party} to pay on {day}, by the chore chart, deducting the last 30 days' advances?
        After taking out advances from the past 30 days, pay {party} the chore chart allowance on {day}.
        {day} is allowance day for {party}; pay by the chore chart and hold back what I advanced in the last 30 days.
        Schedule the allowence for {party} on {day}, using the chore chart, with advances of the past 30 days taken off.
        Advances in the last 30 days come off the allowance. Pay the rest to {party} on {day}, per the chore chart.
        Going by the chore chart, send {party} the allowance on {day}, less what I've advanced in the past 30 days.
        To pay on {day}: allowance for {party}, chore chart rates, last 30 days' advances deducted.
        Fair is fair, so pay {party} allowance on {day} by the chore chart, less any money advanced in the past 30 days.
        pay {party} on {day}, chore chart allowance minus whatever i advanced in the last 30 days.
        The chore chart sets the allowance for {party}. Deduct the past 30 days' advances and pay it on {day}.
        I'd like {party} paid on {day}: the allowance by the chore chart, reduced by advances over the last 30 days.
        Kindly issue the allowance to {party} on {day} as the chore chart provides, less advances within the past 30 days.
        I need {party} paid allowance on {day}, figuerd from the chore chart less advances in the last 30 days.
    """


class DidTask(Statement):
    """A child tells a parent that they did the household `task` so many `times` this month."""

    task: Thing
    times: Count
    wordings = """
        I did {task} {times} times this month.
        this month i did {task} {times} times!
        My {task} count this month is {times}.
        {times} times this month I did the {task}.
        Guess who did {task} {times} times this month? Me!
        Put me down for {task} {times} times this month.
        ok so {task}, did it {times} times this month.
        I counted. This month I did {task} {times} times.
        Me on {task} this month: {times} times.
        I did {times} rounds of {task} this month.
        for {task} im at {times} times this month.
        My total for {task} this month: {times}.
        I've done the {task} {times} times this month btw.
        Did u know I did {task} {times} times this month?
        {times} is how often I did {task} this month.
        I finnished {task} {times} times this month.
        I took {times} turns at {task} this month.
        got {task} done {times} times this month.
        My chores this month: {task}, {times} times.
        I was on {task} {times} times this month, phew.
        this month i did {times} turns of {task}.
        I handeled {task} {times} times this month.
        Times I did {task} this month: {times}.
        {times} times! That's me on {task} this month.
    """
