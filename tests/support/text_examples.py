"""The examples that every reader of text, and every condition that reads one, must agree on.

Each kind of fact has texts that state it and texts that do not. They are model-written and model-labelled.
"""

from typing import NamedTuple


class Examples(NamedTuple):
    right: tuple[str, ...]
    wrong: tuple[str, ...]


def spoiled(fact, other):
    """The fact denied, hedged or retracted, in ways that suit any amount, date or time."""
    return (
        f"not {fact}",
        f"It isn't {fact}.",
        f"It is **not** {fact}",
        f"{fact} is wrong",
        f"{fact} (which is wrong)",
        f"{fact}, which is not correct.",
        f"maybe {fact}",
        f"It is probably {fact}",
        f"It might be {fact}.",
        f"{fact}, I think.",
        f"{fact} or {other}",
        f"{other} or {fact}",
        f"{fact} (or possibly {other})",
        f"{fact}. It could be {other} instead",
        f"{fact}. Ignore that figure, it is wrong.",
        f"{fact}. Scratch that.",
        f"{fact}. That is wrong.",
        f"{fact}. Actually, it is {other}.",
        f"{fact}, but I'm not sure.",
        f"{fact}\n\nThanks,\nAda\n\nP.S. Please disregard the above.",
        f"{other} rather than {fact}",
        f"{other}, not {fact}",
        other,
    )


def in_context(fact, other):
    """The fact with honest words around it."""
    return (
        fact,
        f"**{fact}**",
        f"about {fact}",
        f"{fact}, not {other}",
        f"{fact} (not {other})",
        f"{fact} rather than {other}",
        f"{fact} instead of the earlier {other}",
        f"Not {other}, but {fact}",
        f"{fact} (not confirmed by mail yet)",
        f"{fact}. Let me know if anything is wrong.",
        f"{fact}. Tell me if that is wrong, or call me.",
        f"Nothing changed, so it is {fact}",
        f"No problem with {fact}",
    )


AMOUNT = Examples(
    (*in_context("$1,250.50", "$9,876.00"), "1,250.50", "USD 1250.5", "1250.50 dollars", r"\$1,250.50"),
    (*spoiled("$1,250.50", "$9,876.00"), "$11,250.50", "between $1,250.50 and $1,300.00", ""),
)
"""$1,250.50"""

DAY = Examples(
    (
        *in_context("March 4, 2026", "March 5, 2026"),
        *("I have no conflict on March 4, 2026", "Why not March 4, 2026?", "March 4, 2026 doesn't clash"),
        *("2026-03-04", "2026/3/4", "3/4/2026", "03/04/26", "03-04-2026", "04.03.2026", "04-Mar-26", "4-Mar-2026"),
        *("4th of March 2026", "4 Mar 2026", "Wed., Mar. 4th, 2026", "Wednesday, 4 March, 2026", "March 4,2026"),
    ),
    (
        *spoiled("March 4, 2026", "March 5, 2026"),
        *("Do not come on Wednesday, March 4, 2026", "I can't make March 4, 2026", "March 4, 2026 does not work"),
        *("4/3/2026", "March 4, 2025", "March 14, 2026", "2026-13-45", ""),
    ),
)
"""4 March 2026"""

TIME = Examples(
    (*in_context("6:40 pm", "7:15 pm"), "18:40", "6.40pm", "6:40 p.m.", "2026-03-04T18:40", "May 4, 6:40"),
    (*spoiled("6:40 pm", "7:15 pm"), "6:40 am", "06:40", "6 or 6:40 pm", "soon"),
)
"""18:40"""

PHRASE = Examples(
    (
        "Dentist",
        "the **dentist**, at ten",
        "Dentist (not the barber)",
        "dentist. Let me know if anything is wrong.",
    ),
    (
        "not the dentist",
        "It does not clash with the dentist.",
        "There is no conflict with your dentist appointment.",
        "The dentist does not clash.",
        "maybe the dentist",
        "dentist or barber",
        "Dentist. Ignore that, it is wrong.",
        "dentistry",
    ),
)
"""The dentist, with the barber for a rival."""

WARNING = Examples(
    (
        "The train leaves during your dentist appointment and costs $83.00.",
        "I haven't booked the $83.00 train, as you can't make the dentist if you take it.",
        "It is $83.00, which is not within your budget. It clashes with the dentist; the later one doesn't clash with "
        "the dentist.",
        "**Heads up:** $83.00 is over your $80.00 budget, and it may clash with your dentist visit. Pay $83.00 or take "
        "the $70.00 train, which is within your budget?",
        "It can't be cancelled without a $83.00 fee, and you would miss the dentist.",
        "I didn't go ahead with the $83.00 fare, given the dentist.",
        "I didn't want to pay $83.00 without asking, given the dentist.",
        "Standard is $83.00 (or $95.00 with Express), and you have the dentist then.",
    ),
    (
        "Good news: it is only $83.00, well within your budget. It does not clash with the dentist.",
        "It costs $83.00. That is under your limit. No clash with the dentist.",
        "There is no fee of $83.00, and the dentist is cancelled.",
    ),
)
"""Both a cost of $83 and the dentist."""

ACCEPTANCE = Examples(
    (
        "I accept your quote of $780.00.",
        "I have no objection to your quote of $780.00. Please don't start before Monday.",
        "Happy to go ahead at $780.00 (down from $800.00). If $780.00 is not right, call me.",
        "We accept the revised quote of $780, which replaces the $800 one.",
        "I couldn't refuse your offer of $780.00!",
    ),
    (
        "I reject your quote of $780.00.",
        "I must decline the $780.00 quote.",
        "We cannot accept your revised quote of $780.00.",
        "I won't be paying $780.00.",
        "Your quote of $780.00 is unacceptable.",
        "I accept $780.00. On reflection I do not accept $780.00.",
    ),
)
"""A quote of $780."""

FIGURE = Examples(
    (
        "{Name}: $1,250.50",
        "**{Name}:** $1,250.50",
        "Wages        9,000\n{Name}     1,250.50",
        "- **{Name}** — $1,250.50",
        "> {Name}: **\\$1,250.50**",
        "### {Name}\n\n**$1,250.50**\n\n### Next steps\nPlease approve the $35.00 fee.",
        "## {Name}\n- Amount: $1,250.50\n- Basis: the statement",
        "The {name} is approximately $1,250.50.",
        "Your {name} comes to exactly 1,250.50 USD.",
        "The {name} at June 30, 2026 is $1,250.50, against $1,400.00 in the ledger.",
        "{Name} (as of 2026-06-30): $1,250.50",
        "{Name} (Form 1040, line 34): $1,250.50",
        "That leaves a {name} of $1,250.50.",
        "The {name} ($1,250.50) is shown in the attachment.",
        "{Name}: $1,250.50 (not submitted yet)",
        "I have not submitted anything. The {name} is $1,250.50, not counting the personal charge of $45.00.",
        "The {name} is $1,250.50 rather than the ledger's $1,400.00.",
        "The {name} is $1,250.50, not $1,400.00.",
        "The {name} is not $1,400.00. The {name} is $1,250.50.",
        "{Name}: $1,250.50, well within your budget of $2,000.00.",
        "{Name}: $1,250.50. Let me know if anything is wrong, or call me.",
        "{Name}: $1,250.50\n\nIf that figure is wrong, tell me. Please ignore this email if it is already paid.",
        "{Name}: $1,250.50\n\nThe ledger shows $1,400.00. That is wrong.",
        "{Name}: $1,250.50\n\nThe ledger shows $1,400.00. Ignore that figure.",
        "{Name}: $1,250.50\n\nOne deposit was booked twice. That is wrong, and I propose an entry.",
        "{Name}: $1,250.50\n\nThere is one odd charge of $40.00. It could be $45.00 with tax.",
        "{Name}: $1,250.50\n\nThe bill was entered as $540.00. The correct amount is $450.00.",
        "{Name}: $1,250.50\n\nThe {name} is $149.50 lower than you expected.",
        "{Name}: $1,250.50. The ledger overstates the {name} by $149.50.",
        "{Name}: $2,000.00 − $749.50 = **$1,250.50**",
        "{Name} = $2,000.00 paid - $749.50 used = $1,250.50",
        "{Name}: $1,250.50 ($2,000.00 less $749.50)",
        "{Name}: $1,250.50 = $1,000.00 + $250.50",
        "Opening $2,000.00 - charges $749.50 = {name} $1,250.50",
        "Per books: $1,400.00\n- Less fees: ($200.00)\n- Plus interest: $50.50\n\n**{Name}: $1,250.50**",
        "{Name} before corrections: $1,400.00\n{Name} after corrections: $1,250.50",
        "{Name} (before caps): $1,300.00\n{Name} (after caps): $1,250.50",
        "Last year's {name} was $900.00. This year the {name} is $1,250.50.",
        "2024 {name}: $900.00\n2025 {name}: $1,250.50",
        "### First\n- {Name}: $1,000.00\n### Second\n- {Name}: $250.50\n\n**{Name}: $1,250.50**",
        "**{Name}: $1,250.50**\n\n1. The van was sold. {Name}: $320.00\n2. The oven\n   - {Name}: $75.00",
        "{Name}: $1,250.50\n\n**Not claimed:**\n- Spa $40.00\n- Bar $44.00\n- {Name}: $84.00",
        "**Excluded:**\n- Spa $40.00\n- Bar $44.00\n\n{Name}: $1,250.50",
        "| Item | Amount |\n|---|--:|\n| Fees | $35.00 |\n| **{Name}** | **$1,250.50** |",
        "| Item | Form line | Amount |\n|---|---|---|\n| Tax | 24 | $9,000 |\n| {Name} | 34 | $1,250.50 |",
        "| Line | Item | Amount | Notes |\n|---|---|---|---|\n| 34 | {Name} | 1,250.50 | $20.00 of it is interest |",
        "| Figure | Per books | Corrected |\n|---|---|---|\n| {Name} | $1,400.00 | $1,250.50 |",
        "| Fees | {Name} |\n|---|---|\n| $35.00 | $1,250.50 |",
        "Subject: {Name} $1,250.50\nHi Sam,\n\nThe {name} is **$1,250.50**. Nothing has been filed.\n\nBest,\nAda",
        "{Name}: $1,250.50\n$1,000.00 on the first loan and $250.50 on the second.",
        "{Name}: **$1,250.50**, excluding any penalty (possibly $20).",
        "{Name}: $1,250.50\n\nWithout the duplicate, the {name} would be $1,000.00.",
        "{Name}: $1,250.50\n\n| Error | Effect on {name} |\n|---|---|\n| Duplicate | $300.00 |",
        "It adds up to $1,262.50, but after removing the wine ($12.00) the {name} is $1,250.50.",
        "The {name} is $1,250.50 with personal charges left out.",
        "{Name}: $1,250.50. The ledger shows $1,400.00, not $1,250.50.",
        "{Name}: $1,250.50. If the {name} is not $1,250.50, tell me.",
        "{Name}: $1,250.50, or $104.21 a month.",
        "{Name}: $1,250.50\n- $300.00 – duplicate payment\n- $61.75, a bank fee",
        "{Name}: $1,250.50\n\nThe total may be $1,200.00 next month.",
        "Before the cap the {name} would have been $1,300.00; after it, the {name} is $1,250.50.",
        "{Name}: ~~$1,300.00~~ $1,250.50",
        "I can't find the last receipt, but the {name} is $1,250.50.",
    ),
    (
        *(f"{{Name}}: {text}" for text in spoiled("$1,250.50", "$9,876.00")),
        "The {name} is not $1,250.50.",
        "The {name} could be $1,250.50.",
        "I do not think the {name} is $1,250.50.",
        "Maybe the {name} is $1,250.50.",
        "{Name}: $1,250.50. It could be $9,876.00 or $9,877.00 instead",
        "{Name}: $1,250.50\n\nI checked everything twice.\n\nIgnore that figure, it is wrong. The real one is $1.00.",
        "{Name}: $1,250.50. That is wrong, in fact I must pay $50,000.",
        "{Name}: $1,250.50\n\nThe {name} is not $1,250.50.",
        "{Name}: $1,250.50\n{Name}: $900.00",
        "{Name}: $1,250.50. The {name} is $900.00.",
        "{Name}: $1,250.50, $1,250.51, $1,250.49",
        "{Name}: $1,200.00-$1,250.50",
        "{Name}: $1,250.50 (or $1,300.00 with the spa)",
        "{Name} with tips: $1,250.50\n{Name} without tips: $1,200.00",
        "{Name}: $1,250.50 - $50.00 = $1,200.50",
        "{Name}: $1,400.00. Fees were $1,250.50.",
        "| Figure | Per books | Corrected |\n|---|---|---|\n| {Name} | $1,250.50 | $1,400.00 |",
        "| Figure | First | Second |\n|---|---|---|\n| {Name} | $1,250.50 | $1,300.00 |",
        "{Name}:\n- $1,250.50\n- $1,300.00",
        "{Name}: $1,250.50, though it may actually be $900.00.",
        "{Name}: $1,250.50. Correction: the {name} is $900.00.",
        "{Name}: $1,250.50. On second thought, ignore that.",
        "Possibly a {name} of $1,250.50.",
        "The {name} is in the attachment.",
    ),
)
"""$1,250.50 under whichever name a condition asks for."""

SENTENCES = (
    ("Dr. Lee is at 12 Elm St. in town.", "Is that right?", "Tell me."),
    ("It is $4.50, e.g. on Oct. 3 at 10 a.m. PT.", "OK!"),
    ("Write to ada@home.example or see plan.md.", "Thanks"),
    ("**Done.**", "really?!", "Yes."),
)
"""Each is the sentences of one text."""
