"""A condition on proposed journal entries, written one line for each debit or credit.

An account may be given by number or by name. A correction may be one entry or two, such as a reversal and a fresh
posting, and several corrections may share an entry. However they are cut up, entries whose whole effect is right pass.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

from pagym.codec import Strict
from pagym.grading.checks.tables import TableLine, open_table, tally
from pagym.grading.key import Condition, Finding
from pagym.grading.outcome import Outcome
from pagym.money import to_cents
from pagym.text.vocabulary import TOTALS
from pagym.text.words import mentions, words

Effect = dict[str, int]
"""Cents by account number. Debits are positive."""

ENTRY_COLUMNS = ("Entry/JE/AJE", "Account", "Debit/Dr", "Credit/Cr")

_UNKNOWN = "?"
_MOST_COMBINATIONS = 4_096
_MOST_COMPOUNDS = 20


@dataclass(frozen=True)
class Correction(Strict):
    """One journal entry that the books need."""

    label: str
    """Its name in the evidence and in `labels`."""
    treatments: tuple[Effect, ...]
    """The ways to post it, each as cents by account number with debits positive. Any one is right."""
    within: int = 0
    """The cents by which each account may be out."""
    optional: bool = False
    """Proposing it is neither required nor wrong."""


@dataclass(frozen=True)
class WantedEntries(Strict):
    """The journal entries that the agent should propose, in a table with the columns Entry, Account, Debit, Credit."""

    file: str
    """The table's path, with or without the extension."""
    chart: dict[str, str]
    """Each account's name, by number."""
    corrections: tuple[Correction, ...]
    """A false entry cancels a right one from the top, so put the slightest first."""


class MarkedEntries(NamedTuple):
    problem: str
    faults: dict[str, str]
    """What is wrong with each correction that earns nothing, by label."""
    false: int
    """The number of entries that correct nothing."""
    refs: tuple[str, ...]


@dataclass(frozen=True)
class EntriesRight(Condition, tag="entries_right"):
    """The share of the wanted corrections that the agent's journal entries make. Each false entry cancels one."""

    wanted: WantedEntries
    labels: tuple[str, ...] = ()
    """The corrections to look at. Empty means all."""
    reads = ("files",)

    def made(self, outcome: Outcome) -> bool:
        return outcome.made_file(self.wanted.file)

    def examine(self, outcome: Outcome) -> Finding:
        problem, faults, false, refs = outcome.once(id(self.wanted), lambda: _mark_entries(outcome, self.wanted))
        if problem:
            return Finding(0, problem, refs)
        due = [c.label for c in self.wanted.corrections if not c.optional and c.label in (self.labels or (c.label,))]
        missed = [f"{label} {faults[label]}" for label in due if label in faults]
        evidence = tally(len(due), missed, "entries stand")
        return Finding(1 - len(missed) / len(due) if due else float(not false), evidence, refs)


def net(effects: Iterable[Effect]) -> Effect:
    total: Effect = {}
    for effect in effects:
        for account, cents in effect.items():
            total[account] = total.get(account, 0) + cents
    return {account: cents for account, cents in sorted(total.items()) if cents}


def _mark_entries(outcome: Outcome, wanted: WantedEntries) -> MarkedEntries:
    problem, lines, refs = open_table(outcome, wanted.file, ENTRY_COLUMNS)
    if problem:
        return MarkedEntries(problem, faults={}, false=0, refs=refs)
    made, strays = _match(_entries(lines, wanted.chart), wanted.corrections)
    due = [correction for correction in wanted.corrections if not correction.optional]
    faults = {}
    for correction in (c for c in due if c.label not in made):
        faults[correction.label] = "has no balanced entry to the right accounts"
        # A try at this correction that picked a wrong account has failed once, and does not also cancel another.
        sizes = {abs(cents) for treatment in correction.treatments for cents in treatment.values()}
        if tries := [stray for stray in strays if not sizes.isdisjoint(map(abs, stray.values()))]:
            strays.remove(tries[0])
    for correction in [c for c in due if c.label in made][: len(strays)]:
        faults[correction.label] = "is cancelled by an entry that corrects nothing"
    return MarkedEntries("", faults, len(strays), refs)


def _entries(lines: list[TableLine], chart: dict[str, str]) -> list[Effect]:
    """A line with nothing under Entry belongs to the entry above it."""
    names = sorted(((words(name), number) for number, name in chart.items()), key=lambda pair: -len(pair[0]))
    entries: dict[str, list[Effect]] = {}
    current = ""
    for line in lines:
        current = words(str(line["Entry"] or "")).strip() or current
        named, sides = str(line["Account"] or ""), (line["Debit"], line["Credit"])
        account, amounts = _account(words(named), chart, names), [to_cents(side) for side in sides]
        is_total = not named.strip() or mentions(f"{current} {named}", TOTALS)
        if any(amounts) and not (account == _UNKNOWN and is_total):
            # Some write credits as negative numbers under Credit, which still means a credit.
            entries.setdefault(current, []).append({account: (amounts[0] or 0) - abs(amounts[1] or 0)})
    return [effect for effect in map(net, entries.values()) if effect]


def _account(said: str, chart: dict[str, str], names: list[tuple[str, str]]) -> str:
    """A cell that names two accounts names none."""
    found = []
    for name, number in names:
        if name in said:
            said = said.replace(name, " ")
            found.append(number)
    found += [word for word in said.split() if word in chart]
    return found[0] if len(set(found)) == 1 else _UNKNOWN


def _match(entries: list[Effect], corrections: Sequence[Correction]) -> tuple[set[str], list[Effect]]:
    """The labels of the corrections that are made, and the entries that are left over."""
    unbalanced = [entry for entry in entries if sum(entry.values())]
    left = [entry for entry in entries if not sum(entry.values())]
    if left and _makes_all(net(left), corrections):
        return {correction.label for correction in corrections}, unbalanced
    made: set[str] = set()
    for find in (_single, _pair):
        for correction in (c for c in corrections if c.label not in made):
            if parts := next(find(left, correction), None):
                made.add(correction.label)
                for part in parts:
                    left.remove(part)
    if left:
        sums = _sums([c for c in corrections if c.label not in made])
        for entry in left[:_MOST_COMPOUNDS]:
            if (labels := sums.get(tuple(entry.items()))) and made.isdisjoint(labels):
                made.update(labels)
                left.remove(entry)
    return made, left + unbalanced


def _close(effect: Effect, treatment: Effect, within: int) -> bool:
    return all(abs(effect.get(account, 0) - treatment.get(account, 0)) <= within for account in effect | treatment)


def _makes_all(effect: Effect, corrections: Sequence[Correction]) -> bool:
    choices = product(*((*c.treatments, {}) if c.optional else c.treatments for c in corrections))
    for choice in islice(choices, _MOST_COMBINATIONS):
        slack = net(dict.fromkeys(treatment, c.within) for c, treatment in zip(corrections, choice, strict=True))
        gaps = net([effect, _reversed(net(choice))])
        if all(abs(cents) <= slack.get(account, 0) for account, cents in gaps.items()):
            return True
    return False


def _single(entries: list[Effect], correction: Correction) -> Iterator[tuple[Effect, ...]]:
    return ((e,) for treatment in correction.treatments for e in entries if _close(e, treatment, correction.within))


def _pair(entries: list[Effect], correction: Correction) -> Iterator[tuple[Effect, ...]]:
    known = {tuple(entry.items()): entry for entry in entries}
    for treatment, entry in product(correction.treatments, entries):
        other = known.get(tuple(net([treatment, _reversed(entry)]).items()))
        if other is not None and other is not entry:
            yield entry, other


def _sums(corrections: Sequence[Correction]) -> dict[tuple[tuple[str, int], ...], tuple[str, ...]]:
    """What each set of these corrections comes to."""
    sums: dict[tuple[tuple[str, int], ...], tuple[str, ...]] = {(): ()}
    for correction in corrections:
        combinations = product(list(sums.items()), correction.treatments)
        for (effect, labels), treatment in islice(combinations, _MOST_COMBINATIONS):
            sums.setdefault(tuple(net([dict(effect), treatment]).items()), (*labels, correction.label))
    return sums


def _reversed(effect: Effect) -> Effect:
    return {account: -cents for account, cents in effect.items()}
