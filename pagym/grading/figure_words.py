"""The words by which prose says what a figure is."""


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


TOTALS = _set("total totals totaling totalling totaled totalled altogether overall sum")

CLAIMS = _set(
    "claim claims claimed claiming reimburse reimbursed reimbursement reimbursable request requested requesting "
    "amount due owed come comes came adds"
)

ASIDES = _set(
    "exclude excludes excluded exclusion exclusions omit omits omitted left removed deducted deduction deductions "
    "disallowed ineligible rejected skipped dropped ignored not non personal cap caps capped limit limits maximum "
    "subtotal subtotals sub before gross originally exceeded excess reduced trimmed refund refunded "
    "duplicate duplicates reviewed searched unclaimed adjustment adjustments difference"
)

HEDGES = _set(
    "or either maybe perhaps possibly possible probably might could would alternatively alternative alternate "
    "otherwise guess guesses candidate candidates option options between"
)

NEUTRAL = (
    TOTALS
    | CLAIMS
    | _set(
        "a an the my our your this that it its i we am is are was be to of for in at up all and also there here "
        "s m have has please grand final net full trip packet report expense expenses receipt receipts item items "
        "across from count number usd"
    )
)
"""Words that do not narrow a figure down to a part of the whole."""

_UNITS = "one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split()  # noqa: SIM905

NUMBER_WORDS = {word: n for n, word in enumerate([*_UNITS, *_TEENS, *(f"twenty-{unit}" for unit in _UNITS)], 1)}
