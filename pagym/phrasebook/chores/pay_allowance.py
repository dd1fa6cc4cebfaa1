from ..book import Statement
from ..slots import Count, Date, Name, Thing


def count_of(task: str) -> tuple[str, ...]:
    return f"the {task} count", f"the number for {task}"


class PayAllowance(Statement):
    """The user wants `party` paid on `day` by the chore chart, less any advances of the last 30 days."""

    party: Name
    day: Date
    wordings = """
        Pay {party} the allowance on {day}, going by the chore chart and less any advances in the last 30 days.
    """


class DidTask(Statement):
    """A child tells a parent that they did the household `task` so many `times` this month."""

    task: Thing
    times: Count
    wordings = """
        I did {task} {times} times this month.
    """
