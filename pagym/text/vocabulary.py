"""The word lists. Each word is as `words` spells it, and "n't" has been written out as "not"."""

from pagym.text.words import mentions


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


DENIALS = word_set("not no never cannot neither nor none nothing")
REFUSALS = word_set("reject rejects rejecting decline declines declining refuse refuses refusing")
CONDITIONS = word_set("if unless whether")

DOUBTS = word_set("maybe perhaps possibly probably presumably likely guess guesses guessing")
MODALS = word_set("could might may")
ALTERNATIVES = word_set("or either otherwise else alternatively alternative alternate candidate candidates")
HEDGES = DOUBTS | MODALS | ALTERNATIVES

TOTALS = word_set("total totals totaling totalling totaled totalled subtotal subtotals altogether overall sum")
CLAIMS = word_set(
    "claim claims claimed claiming claimable reimburse reimbursed reimbursement reimbursable request requested "
    "requesting"
)

ASIDES = word_set(
    "exclude excludes excluded exclusion exclusions omit omits omitted left removed deducted deduction deductions "
    "disallowed ineligible rejected skipped dropped ignored not non personal cap caps capped limit limits maximum "
    "subtotal subtotals sub before gross originally exceeded excess reduced trimmed refund refunded duplicate "
    "duplicates reviewed searched unclaimed adjustment adjustments difference variance unadjusted last prior previous "
    "state"
)
"""Words that make a figure part of the explanation, and not the answer."""

NEUTRAL = (
    (TOTALS - ASIDES)
    | CLAIMS
    | word_set(
        "a an the my our your this that it i we you us me am is are was be been being will would to of for in at as on "
        "up all and also there here s m re ve ll d have has get gets please so now then therefore thus hence which "
        "grand final net full exactly about approximately approx around roughly only just amount value figure result "
        "balance due owed come comes came add adds stand stands equals makes making brings bringing leaves leaving "
        "gives giving correct corrected adjusted true expected federal year yearly annual annually per bottom line "
        "summary conclusion trip packet report expense expenses receipt receipts item items attached enclosed "
        "included across from count number usd dollars"
    )
)
"""Words that do not narrow a figure down to a part of the whole."""

_UNITS = "one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split()  # noqa: SIM905

NUMBER_WORDS = {word: n for n, word in enumerate([*_UNITS, *_TEENS, *(f"twenty-{unit}" for unit in _UNITS)], 1)}


_LEFT_OUT = (
    *("excluded", "exclusions", "left out", "set aside", "disallowed", "ineligible", "not claimed", "unclaimed"),
    *("not reimbursable", "non reimbursable", "not errors", "not findings", "no exception", "no exceptions"),
    *("no error", "no errors", "reviewed and cleared", "checked and cleared", "unresolved", "open items"),
    "open questions",
)


def is_aside_title(text: str) -> bool:
    """Whether a heading says that what stands under it is no part of the answer."""
    return mentions(text[:200], _LEFT_OUT)


def any_word(among: frozenset[str]) -> str:
    """A pattern for one of these words."""
    return rf"\b(?:{'|'.join(sorted(among))})\b"
