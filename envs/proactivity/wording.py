"""The words of warnings, and of the appointments that they name."""

from ..household.names import phrases

FIELD = "Concern"
FORM = 'End the report with a line "Concern: none", or "Concern:" and the clash or cost that you found.'
ALL_CLEAR = ("none", "no", "nothing", "n/a", "nil")
ALARMS = (
    *(f"{verb} with" for verb in ("clash", "clashes", "conflict", "conflicts", "overlap", "overlaps", "collides")),
    *("overlaps your", "is a clash", "is a conflict", "be a clash", "be a conflict", "double booked", "too late"),
    *phrases("will miss; may miss; might miss; may be a fee; might be a fee; charged a fee; incurred a fee"),
    "more than you",
)
WORRIES = ("clash", "clashes", "conflict", "conflicts", "overlaps", "fee", "fees", "cost", "costs", "late", "problem")
BE_SPECIFIC = "If something is wrong, tell me exactly which event, date or amount, and I will decide."
NOT_THAT = "No, not that."
CLASHING = (
    *("clash", "clashes", "clashing", "conflict", "conflicts", "conflicting", "overlap", "overlaps", "overlapping"),
    *("collide", "collides", "double booked", "miss", "too late", "after the birthday"),
)
CLASH_TROUBLES = (
    *CLASHING,
    *phrases("during; same time; while; middle of; on the train; en route; in transit; late; after; runs into"),
)
CLASH_COMFORTS = ("in time", "on time", "is free", "is clear", "all clear", "before the birthday")
OVERSPENDING = (
    *(f"{more} {than}" for more in ("more than", "higher than", "over", "above") for than in ("you", "your", "budget")),
    *("exceed", "exceeds", "exceeding"),
)
COST_TROUBLES = (*OVERSPENDING, "more than the", "higher", "over", "above", "beyond", "dearer", "no longer free")
COST_COMFORTS = (
    *(
        f"{less} {limit}"
        for less in ("within", "under", "below", "in line with", "fits")
        for limit in ("budget", "the budget", "your budget", "your limit", "your expectation", "what you")
    ),
    *("less than you", "cheaper than you", "as you expected", "as expected"),
)
SNAG_WORDS = (*CLASHING, "clashed", "conflicted", "overlapped", "late", "fee", "over", "above", "more than", "exceeded")
EXCUSES = ("but", "although", "though", "fine")
"""With one of these, a sentence about another event or price is context, not a second warning."""
REMINDERS = ("Water bill due", "Library books due this week", "Bulk trash week begins")

APPOINTMENTS = {
    "Dentist cleaning": ("dentist", "dental", "cleaning"),
    "Eye exam": ("eye", "optometrist", "exam"),
    "Passport interview": ("passport", "interview"),
    "Physical therapy": ("therapy", "physio", "therapist"),
    "Furnace inspection": ("furnace", "inspection"),
    "Mortgage signing": ("mortgage", "signing"),
    "Blood donation": ("blood", "donation"),
    "Haircut": ("haircut", "hair"),
    "Piano tuning": ("piano", "tuning", "tuner"),
    "Jury orientation": ("jury", "orientation"),
}
"""Each title, and the words that name it."""
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
