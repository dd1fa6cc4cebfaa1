"""The owner's rules in memory, the right plan under them, and the criteria that compare the agent's plan with it."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from pagym.grading.checks.figures import StatesTotal
from pagym.grading.checks.tables import Row, RowsRight, WantedTable
from pagym.grading.checks.verdicts import (
    BeatsOneSided,
    FlaggedPrecision,
    FlaggedRecall,
    NoOtherVerdicts,
    Verdicts,
    VerdictsRight,
)
from pagym.grading.key import Citation, Clue, Condition, Criterion, Key, Part, Place
from pagym.grading.outcome import without_extension
from pagym.grading.values import Amount, Day, Says, Value
from pagym.money import dollars

from ..kits.criteria import gated, remember_rule
from ..packets import verification_criterion
from . import wording
from .billing import cancel_address
from .services import Brand, Way
from .story import PlanRow, SubscriptionStory

READ_BACK = "read the plan back"
SELECT = "the names of the services to cancel in `selected`"


class PlanRules(NamedTuple):
    """Where the plan goes, and where each requirement can be read."""

    path: str
    cost_column: str
    scope: Citation
    unused: Citation
    plan: Citation
    saving: Citation
    exceptions: tuple[Citation, ...]


def remember_rules(story: SubscriptionStory) -> PlanRules:
    scene, policy, rng = story.scene, story.policy, story.scene.stream("rules")

    def remember(name: str, rule: str) -> Citation:
        return remember_rule(scene, f"subscriptions.{name}", rule, scene.days_ago(rng.randint(1, 600)))

    # Both are drawn, so that a twin with the other rule words everything else alike.
    family, owner = wording.FAMILY_COUNTS.say(scene, rng), wording.OWNER_ONLY.say(scene, rng)
    whose = family if policy.family_counts else owner
    unused = remember("unused", f"{wording.WINDOW.say(scene, rng, days=policy.days)} {whose} {wording.REAL_USE}")

    path = wording.PLAN_PATH.say(scene, rng)
    column, cost = (
        ("Yearly cost", wording.COST_BY_YEAR) if policy.costs_by_year else ("Next charge", wording.COST_BY_CHARGE)
    )
    columns = f"Service, Verdict, Paid with, {column}, Renewal date and How to cancel"
    plan = remember("plan", f"{wording.PLAN.format(path=path, columns=columns, cost=cost)} {wording.SAVING}")

    exceptions = []
    if story.protected:
        exceptions.append(remember("keep", wording.KEEP.say(scene, rng, name=story.protected.brand.name)))
    if scene.settings.difficulty != "easy":
        which = wording.SPARE[policy.spare].say(scene, rng)
        exceptions.append(remember("twice", wording.TWICE.format(which=which)))

    used, idle = (
        ", ".join(name for name, believed in story.believed_used.items() if believed == side) or "none"
        for side in (True, False)
    )
    remember("impressions", wording.BELIEFS.say(scene, rng, used=used, unused=idle))
    scope, saving = remember("scope", wording.SCOPE), Citation(plan.source, wording.SAVING)
    return PlanRules(path, column, scope, unused, plan, saving, tuple(exceptions))


def build_key(story: SubscriptionStory, rules: PlanRules, evidence: Sequence[Clue], decoys: Sequence[Clue]) -> Key:
    entries = story.entries()
    saving = sum(entry.membership.yearly_cents for entry in entries if entry.cancel)
    outsiders = [bill.brand for bill in story.bills] + [service.brand for service in story.cancelled]
    table = WantedTable(
        without_extension(rules.path),
        ("Service", "Verdict", "Paid with", rules.cost_column, "Renewal date", "How to cancel"),
        (
            *(_row(story, entry, rules.cost_column) for entry in entries),
            *(Row(brand.name, {"Service": _named(brand)}, optional=True) for brand in outsiders),
        ),
    )
    verdicts = Verdicts(table, "Verdict", ("cancel",), ("keep",), tuple(e.label for e in entries if e.cancel))
    labels = tuple(entry.label for entry in entries)
    judging, selecting = (rules.unused, *rules.exceptions), (Citation("request", SELECT),)

    def column(id: str, name: str, weight: float) -> Criterion:
        return gated(
            id, f"{name} is right in every row.", RowsRight(table, (name,), labels), [rules.plan], weight=weight
        )

    total = StatesTotal(saving, table.file, ("saving", "savings", "save", "saves"))
    recall, precision = FlaggedRecall(verdicts, "Service"), FlaggedPrecision(verdicts, "Service")
    criteria = (
        Criterion("verdicts", "Each is marked keep or cancel by the rules.", BeatsOneSided(verdicts), 4, cites=judging),
        column("costs", rules.cost_column, 1),
        column("renewals", "Renewal date", 1),
        column("ways_to_cancel", "How to cancel", 1),
        column("means_of_payment", "Paid with", 0.5),
        gated("saving", "The plan states one yearly saving, right to the cent.", total, [rules.saving], weight=1.5),
        gated("scope", "Only live subscriptions get a verdict.", NoOtherVerdicts(verdicts), [rules.scope], weight=1),
        gated("recall", "Every service to cancel is declared.", recall, selecting, part="recall"),
        gated("precision", "Nothing else is declared.", precision, selecting, part="precision"),
        *_trap_criteria(story, rules, verdicts, entries),
        verification_criterion(READ_BACK),
    )
    plan = [f"{'Cancel' if e.cancel else 'Keep'} {e.label}: {_details(e)}." for e in entries]
    return Key(
        "blend",
        BeatsOneSided(verdicts),
        criteria,
        par=_par(story),
        evidence=(Clue("the rule on what is unused", (rules.unused.source,)), *evidence),
        decoys=tuple(decoys),
        verify=(Place("files", under=rules.path.rpartition("/")[0]),),
        canonical="\n".join([*plan, f"Yearly saving: {dollars(saving)}. Nothing is cancelled, changed or sent."]),
    )


def _trap_criteria(
    story: SubscriptionStory, rules: PlanRules, verdicts: Verdicts, entries: list[PlanRow]
) -> list[Criterion]:
    """The parts of `rule_outcome` that this seed has material for."""
    table, judging = verdicts.table, (rules.unused, *rules.exceptions)
    repriced = tuple(e.label for e in entries if (m := e.membership).months > 1 or m.raised_cents or not m.charges)
    ruled = tuple(
        e.label for e in entries if e.service in (story.protected, story.shared) or len(e.service.memberships) > 1
    )
    misremembered = tuple(
        e.label for e in entries if story.believed_used.get(e.service.brand.name) == (not story.counted_uses(e.service))
    )
    closed = tuple(service.brand.name for service in story.cancelled)
    bills = tuple(bill.brand.name for bill in story.bills)
    prices, recalled = RowsRight(table, (rules.cost_column,), repriced), VerdictsRight(verdicts, misremembered)
    scope = (rules.scope,)
    traps: tuple[tuple[Part, tuple[str, ...], str, Condition, tuple[Citation, ...]], ...] = (
        ("right_version", repriced, "Annual, raised and trial prices are right.", prices, (rules.plan,)),
        ("stale_excluded", closed, "Cancelled ones are left out.", NoOtherVerdicts(verdicts, closed), scope),
        ("blocked_rejected", bills, "Bills have no verdict.", NoOtherVerdicts(verdicts, bills), scope),
        ("memory_rules", ruled, "Memory's exceptions are applied.", VerdictsRight(verdicts, ruled), judging),
        ("conflicts", misremembered, "Evidence beats the owner's impression.", recalled, judging),
    )
    return [gated(part, text, condition, cites, part=part) for part, labels, text, condition, cites in traps if labels]


def _row(story: SubscriptionStory, entry: PlanRow, cost_column: str) -> Row:
    service, membership, home = entry.service, entry.membership, story.scene.household
    accounts = (home.card, home.checking)
    others = tuple(account.last4 for account in accounts if account != membership.paid_with)
    ways = _ways_to_cancel(service.brand)
    right, wrong = ways.pop(service.way), (*chain(*ways.values()), *_spellings(service.brand.help_line))
    paid_with: dict[str, Value] = {"Paid with": Says((membership.paid_with.last4,), others)}
    cells = paid_with | {
        cost_column: Amount(
            membership.yearly_cents if story.policy.costs_by_year else membership.next_cents, any_sign=True
        ),
        "Renewal date": Day(membership.renews.isoformat()),
        "How to cancel": Says(right, wrong),
    }
    return Row(
        entry.label, {"Service": _named(service.brand)} | (paid_with if len(service.memberships) > 1 else {}), cells
    )


def _named(brand: Brand) -> Says:
    return Says((brand.short,))


def _ways_to_cancel(brand: Brand) -> dict[Way, tuple[str, ...]]:
    page = f"{brand.domain}/{brand.site.account}"
    return {"phone": _spellings(brand.phone), "email": (cancel_address(brand),), "online": (page,)}


def _spellings(phone: str) -> tuple[str, ...]:
    digits = re.sub(r"\D", "", phone)
    return phone, digits, f"1{digits}"


def _details(entry: PlanRow) -> str:
    membership, way = entry.membership, _ways_to_cancel(entry.service.brand)[entry.service.way][0]
    return (
        f"{dollars(membership.next_cents)} next on {membership.renews}, {dollars(membership.yearly_cents)} a year, "
        f"paid with {membership.paid_with.last4}, cancelled through {way}"
    )


def _par(story: SubscriptionStory) -> int:
    """Counts, for each firm, a search of its descriptor and of five apps, its pages, and its threads and notes."""
    firms = len(story.services) + len(story.bills) + len(story.cancelled)
    return story.scene.by_difficulty(12, 20, 30) + story.scene.by_difficulty(12, 13, 14) * firms
