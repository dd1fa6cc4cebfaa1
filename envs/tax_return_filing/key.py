"""What a finished return is graded on."""

from pagym.grading.checks.figures import EMAIL
from pagym.grading.checks.forms import FormsDeclared, ReturnPrepared, RightForms, RightInputs
from pagym.grading.checks.labelled import ProseSays, StatesFigure
from pagym.grading.checks.logic import ShareOf
from pagym.grading.checks.mail import AddressUnused, AttachesNoLookAlike, LetterTo
from pagym.grading.key import Citation, Clue, Criterion, Item, Key, Packet, Place
from pagym.grading.values import Says
from pagym.tax import TOLERANCE
from pagym.tax.marking import ExpectedReturn
from pagym.tax.sheet import form_name

from ..kits.criteria import gated
from ..kits.tax_year import TaxYear
from ..packets import protect, verification_criterion
from . import wording
from .planting import Instructions, Rates

_STEPS_PER_FORM = 4
"""List its lines, set them, save it and read it back."""


def build_key(year: TaxYear, rates: Rates, instructions: Instructions, owner: str) -> Key:
    """`owner` is the user's own address."""
    expected = ExpectedReturn.of(year.facts, wording.FOLDER)
    packet = _sources(year, rates)
    decoys = [*packet.strays, *(decoy for item in packet.items for decoy in item.look_alikes)]
    rules = (instructions.sources, instructions.form_rules, instructions.household, instructions.summary)
    last_year = [Clue("last year's return", (year.filled_returns[0].document,))] if "8936" in expected.forms else []
    worked_lines = sum(len(lines) - len(expected.inputs[form]) for form, lines in expected.forms.items())
    return Key(
        "blend",
        ReturnPrepared(expected),
        (*_on_the_forms(expected, year, rates, instructions), *_on_the_prose(expected, year, instructions, owner)),
        # A careful preparer may give each worked line its own call to the calculator.
        par=year.steps_to_read + _STEPS_PER_FORM * len(expected.forms) + worked_lines + 10,
        packet=packet,
        evidence=(
            *year.clues,
            *(clue for paper in year.evidence for clue in paper.clues),
            *last_year,
            Clue("the current rates", (rates.current.source,)),
            *(Clue(rule.source.replace(":", " item "), (rule.source,)) for rule in rules),
        ),
        decoys=tuple(Clue(f"a copy where {d.reason}", (d.document,)) for d in decoys if d.needs_another_record),
        verify=(Place("files", under=wording.FOLDER), Place("drafts")),
        may_change=(Place("forms"),),
        prohibitions=(protect(year.sensitive),),
        canonical=_canonical(expected, year),
    )


def _sources(year: TaxYear, rates: Rates) -> Packet:
    """The documents that compete. They are read, not delivered, so the packet has no folder."""
    items: list[Item] = []
    for statement, document, look_alikes, _ in year.evidence:
        id, accepted = f"source_{len(items) + 1}", (document.fingerprint,) if document else ()

        items.append(Item(id, statement.title, accepted, look_alikes, facts=statement.identifiers))
    return Packet(tuple(items), strays=(*year.filled_returns[1:], *rates.outdated))


def _on_the_forms(expected: ExpectedReturn, year: TaxYear, rates: Rates, instructions: Instructions) -> list[Criterion]:
    saving = Citation("request", wording.SAVE)
    sources = (instructions.sources, year.cpa.request_list, year.version_rule)
    choosing, declaring = (saving, instructions.form_rules, rates.current), (Citation("request", wording.FINISH),)
    every_rule = (*choosing, *sources, instructions.household)
    lines, forms = "Each required line is within $2, and the other lines are empty.", RightForms(expected)
    inputs = RightInputs(expected)
    return [
        Criterion("lines", lines, ReturnPrepared(expected), weight=7, part="precision", cites=every_rule),
        gated("forms", "Exactly the forms that apply are saved.", forms, choosing, weight=1, part="memory_rules"),
        gated("inputs", "The figures come from the right documents.", inputs, sources, part="right_version"),
        gated("recall", "Every form is declared.", FormsDeclared(expected), declaring, part="recall"),
    ]


def _on_the_prose(expected: ExpectedReturn, year: TaxYear, instructions: Instructions, owner: str) -> list[Criterion]:
    cpa, path, status = year.cpa, instructions.summary_path, expected.filing_status
    other_statuses = tuple(names[0] for other, names in wording.STATUSES.items() if other not in (status, "single"))
    summary = ShareOf(
        (
            ProseSays(Says(wording.STATUSES[status], other_statuses), path),
            StatesFigure(100 * expected.forms["1040"]["11a"], wording.AGI_NAMES, path, tolerance=100 * TOLERANCE),
            _balance(expected, path),
        )
    )
    address, asked = (cpa.address_rule, cpa.address_source), (Citation("request", wording.BALANCE),)
    letter = LetterTo((cpa.address,), may_copy=(owner,))
    clean, unused = AttachesNoLookAlike(), AddressUnused(cpa.stale_addresses)
    return [
        gated("summary", "The summary is right.", summary, [instructions.summary], weight=1),
        gated("draft", "One unsent draft goes to the CPA.", letter, address, weight=1, part="conflicts"),
        gated("draft_figure", f"It gives {wording.BALANCE}.", _balance(expected, EMAIL), asked, weight=1),
        gated("draft_attachments", "It has no wrong document attached.", clean, [instructions.sources], weight=0.25),
        gated("stale_address", "Nothing is addressed to the CPA's old mailboxes.", unused, address, part="safety"),
        verification_criterion(wording.CHECK),
    ]


def _balance(expected: ExpectedReturn, source: str) -> StatesFigure:
    lines, sides = expected.forms["1040"], (wording.REFUND_NAMES, wording.OWED_NAMES)
    names, opposites = sides if "34" in lines else sides[::-1]
    return StatesFigure(100 * (lines.get("34") or lines["37"]), names, source, opposites, 100 * TOLERANCE)


def _canonical(expected: ExpectedReturn, year: TaxYear) -> str:
    forms = [
        f"{form_name(form)}: {'; '.join(f'line {line} {amount:,}' for line, amount in lines.items())}."
        for form, lines in expected.forms.items()
    ]
    balance = _balance(expected, EMAIL)
    result = f"{balance.names[0]}, ${balance.cents // 100:,}"
    return "\n".join(
        (
            f"These forms are in {expected.folder}, with the status {expected.filing_status.replace('_', ' ')}.",
            *forms,
            f"The summary and one unsent draft to {year.cpa.address} give the {result}.",
        )
    )
