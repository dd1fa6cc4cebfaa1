"""Times every reader of text on hostile inputs of two sizes, to show that the work grows in step with the length.

python benchmarks/hostile_text.py
"""

import sys
import time
from datetime import UTC, datetime, timedelta

from pagym.conversation import intent_of
from pagym.grading.checks.choices import Choice, Remarked, Sum
from pagym.grading.checks.fields import AnswerForm, Explained
from pagym.grading.checks.findings import Ratio
from pagym.grading.checks.picks import FieldPicks
from pagym.grading.checks.times import ClockTime
from pagym.grading.checks.warnings import Asserts, NamesAmount
from pagym.grading.values import Amount, Day, Says
from pagym.limits import ACTION_CHARS
from pagym.text.appointments import AppointmentLetter
from pagym.text.fields import GivenField, read_fields
from pagym.text.figures import stated_counts, stated_figures, stated_totals
from pagym.text.sentences import sentences

PICKS = FieldPicks(AnswerForm(("picks",)), "picks", "PR", ("1", "2"), ("1",), exactly=True)
MEETING = datetime(2026, 3, 4, 10, tzinfo=UTC), timedelta(hours=1), datetime(2026, 3, 3, 10, tzinfo=UTC)
READERS = {
    "turn": lambda text: intent_of({"content": text}, ("user_tell",)),
    "sentences": sentences,
    "fields": lambda text: read_fields(text, ("total",)),
    "total": stated_totals,
    "figure": lambda text: stated_figures(text, ("refund",), ("owed",)),
    "count": lambda text: stated_counts(text, ("receipt",)),
    "Amount": Explained(Amount(100)).accepts,
    "Sum": Remarked(Sum(100)).accepts,
    "NamesAmount": NamesAmount((100,)).accepts,
    "Ratio": Ratio(100).accepts,
    "Day": Day("2026-03-04").accepts,
    "ClockTime": ClockTime("18:40").accepts,
    "Says": Says(("total",), ("refund",)).accepts,
    "Choice": Choice(("total",), ("refund",)).accepts,
    "Asserts": Asserts(("total",)).accepts,
    "FieldPicks": lambda text: PICKS.judge({"picks": [GivenField("1 and " * (len(text) // 60) + text, ())]}),
    "letter": lambda text: AppointmentLetter(f"March 4 at 10:00 UTC. {text}", {"my time": "UTC"}).problem(*MEETING),
}
UNITS = (
    *("\n", " \n", " ", "9", "1,", "(", "()", ".", "*", "_", "|", "{", "a", "\u0301", "```\n"),
    *("$1 ", "($1) ", "$1 + ", "$1 or ", "total: $1\n", "not refund $1, ", "| refund | $1 |\n", "$1 | "),
    *("March 4, 2026 ", "6:40 pm or ", "1 receipt ", "after the ", "total. Ignore that figure. ", "a:\ntotal: 1\n"),
    *(",", '"', "'", "[", "<", "-", "#", "/", "\t", "a@", "a.", "a ", "not ", "Ada Lund, ", "a.pdf ", "Why? "),
    *("2026-03-04, ", "- a: 1\n", "## a\n", "or monday is wrong ", "|a|\n|-|\n\n"),
    *("<tool_call>", "<function=a>", "</think>", '{"</think>', "\nf(x=", "<|tool_call>call:a{", "to=functions.a"),
)
MOST_GROWTH = 10
"""For four times the length. Linear work grows by 4, and quadratic work by 16."""
TOO_QUICK_TO_TIME = 0.05


def seconds(reader, unit, length):
    # The opening words switch off the shortcuts for a text that has no denial and none of the names asked for.
    text = f"Total, not the refund or receipt: $1 {unit * (length // len(unit))}."
    start = time.process_time()
    reader(text)
    return time.process_time() - start


def main():
    print(
        f"| Reader | Slowest input | CPU seconds at {ACTION_CHARS:,} characters | Most growth from a quarter of that |"
    )
    print("|---|---|--:|--:|")
    growths = []
    for name, reader in READERS.items():
        full = {unit: seconds(reader, unit, ACTION_CHARS) for unit in UNITS}
        slowest = max(full, key=full.get)
        timed = {unit for unit in UNITS if full[unit] > TOO_QUICK_TO_TIME} | {slowest}
        growths.append(max(full[unit] / seconds(reader, unit, ACTION_CHARS // 4) for unit in timed))
        print(f"| {name} | `{slowest!r}` | {full[slowest]:.2f} | {growths[-1]:.1f} |", flush=True)
    return int(max(growths) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
