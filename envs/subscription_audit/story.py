"""One seed's facts: the services, when each was really used, and the rules that turn that into verdicts."""

import re
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random
from typing import NamedTuple

from ..scene import Scene, stream
from .catalogue import BILLS, KINDS, PROCESSORS, BillKind
from .services import WAYS, Brand, Lead, Market, Membership, Service, Use

TWIN_SHIFT = 30
"""The days by which a twin's rule is longer or shorter. No use falls within three days of any cut-off."""
_WINDOWS = (60, 90, 120)
"""As far apart as the uses that lie nearest a limit, so that no one limit gives the verdicts of another."""


@dataclass(frozen=True)
class Policy:
    days: int
    family_counts: bool
    drops_newer: bool
    """Of two accounts with one service, the newer goes. Otherwise the dearer does."""
    costs_by_year: bool


class Bill(NamedTuple):
    brand: Brand
    kind: BillKind
    membership: Membership


class Entry(NamedTuple):
    """One row of the right plan."""

    service: Service
    membership: Membership
    cancel: bool

    @property
    def label(self) -> str:
        return self.service.label(self.membership)


@dataclass
class Story:
    scene: Scene
    policy: Policy
    services: list[Service]
    protected: Service | None
    shared: Service
    """Used of late only by somebody else in the family."""
    cancelled: list[Service]
    bills: list[Bill]
    believed_used: dict[str, bool]
    """What the owner remembers, by name."""

    def counted_uses(self, service: Service) -> list[Use]:
        first = self.scene.days_ago(self.policy.days)
        return [use for use in service.uses if use.day >= first and (use.by_owner or self.policy.family_counts)]

    def entries(self) -> list[Entry]:
        entries = []
        for service in self.services:
            unused = service is not self.protected and not self.counted_uses(service)
            spare = max(service.memberships, key=lambda m: m.since.toordinal() if self.policy.drops_newer else m.cents)
            doubled = len(service.memberships) > 1
            entries += [Entry(service, m, unused or (doubled and m is spare)) for m in service.memberships]
        return entries


def draw_story(scene: Scene) -> Story:
    rng = scene.stream("services")
    market, easy = Market(scene, rng), scene.settings.difficulty == "easy"
    # Each pair of seeds has both rules, so that always taking one side wins half of any run of seeds and no more.
    family_counts = stream(scene.seed // 2, "family rule").randrange(2) == scene.seed % 2
    policy = Policy(rng.choice(_WINDOWS), family_counts, rng.random() < 0.5, rng.random() < 0.5)
    kinds = rng.sample(KINDS, len(KINDS))

    def subscribe(*among: str) -> Service:
        kinds.remove(kind := next(each for each in kinds if not among or each.channel in among))
        return Service(market.brand(kind.names), kind, rng.choice(WAYS), [market.monthly(kind.dollars)], [])

    count, fewest = rng.randint(*scene.by_difficulty((3, 3), (4, 5), (6, 8))), 1 if easy else 2
    idle = rng.randint(fewest, count - fewest)
    # Both sides draw their channels alike, so that the kind of a service says nothing about its verdict.
    offline = ("mail", "calendar", "notes")
    used, unused = (
        [subscribe(*offline) if n < scene.by_difficulty(1, 1, 2) else subscribe() for n in range(size)]
        for size in (count - idle, idle)
    )
    shared = subscribe()
    protected = subscribe() if not easy and rng.random() < 0.8 else None
    cancelled = [subscribe() for _ in range(rng.choice(scene.by_difficulty((0,), (0, 1, 1, 2), (0, 1, 1, 2))))]
    rng.shuffle(used)
    rng.shuffle(unused)
    silent = _complicate_billing(scene, market, used, unused)
    services = [*used, *unused, shared, *filter(None, [protected])]
    _cut_off_mail(scene, rng, silent, [shared] if easy else services)

    days = policy.days
    recently, long_ago = (1, days - TWIN_SHIFT - 4), (days + TWIN_SHIFT + 4, days + TWIN_SHIFT + 25)
    _use(scene, rng, used[0], (days - TWIN_SHIFT + 4, days - 4), long_ago)
    _use(scene, rng, unused[0], (days + 4, days + TWIN_SHIFT - 4), long_ago)
    for service in used[1:]:
        _use(scene, rng, service, recently, long_ago)
    for service in filter(None, (*unused[1:], shared, protected, *cancelled)):
        _use(scene, rng, service, long_ago, long_ago)
    _family_use(scene, rng, shared, recently)
    # The family also turns up where it changes nothing.
    for side, when in ((used, recently), (unused, long_ago)):
        for service in side[1:]:
            if service.memberships[0].charges and rng.random() < 0.3:
                _family_use(scene, rng, service, when)

    rng.shuffle(services)
    bills = [
        Bill(market.brand(kind.names), kind, market.monthly(kind.dollars))
        for kind in rng.sample(BILLS, rng.randint(0, scene.by_difficulty(0, 2, 4)))
    ]
    beliefs = _beliefs(rng, [s for s in services if s is not protected], [*used, *[shared] * family_counts])
    beliefs = dict(sorted((beliefs | {service.brand.name: False for service in cancelled}).items()))
    story = Story(scene, policy, services, protected, shared, cancelled, bills, beliefs)
    if scene.settings.twin:
        _change_one_fact(story, len(used) > fewest, unused if len(unused) > fewest else [])
    return story


def _complicate_billing(scene: Scene, market: Market, used: list[Service], unused: list[Service]) -> list[Service]:
    """Each trap lands on its own service, used or not. Gives the services that need no billing mail.

    That is one of each side, unless it is alone there: then having mail would tell the sides apart.
    """
    rng = market.rng
    traps = rng.sample(
        scene.by_difficulty(("annual", "rise"), *[("annual", "rise", "trial", "twice")] * 2),
        rng.choice(scene.by_difficulty((0, 1, 1, 2), (2, 3, 3, 4), (3, 4, 4, 4))),
    )
    free = [*used, *unused]
    if "trial" in traps:
        # The first of each side is a borderline case, which a trial is too young to be.
        free.remove(on_trial := rng.choice([*used[1:], *unused[1:]]))
        on_trial.memberships = [market.trial(on_trial.memberships[0])]
    silent = [
        min((s for s in side if s in free), key=lambda s: (s.kind.channel == "mail", rng.random()))
        for side in (used, unused)
        if len(side) > 1
    ]
    for trap in (trap for trap in ("rise", "annual", "twice") if trap in traps):
        free.remove(service := rng.choice([s for s in free if trap != "rise" or s not in silent]))
        first = service.memberships[0]
        if trap == "twice":
            service.memberships.append(market.second(first))
        else:
            service.memberships = [market.annual(first) if trap == "annual" else market.raised(first)]
    return silent


def _cut_off_mail(scene: Scene, rng: Random, silent: list[Service], services: list[Service]) -> None:
    """These and a few of `services` can be found only from their charges. A trial and a rise need their mail."""
    others = [s for s in services if s not in silent and (m := s.memberships[0]).charges and not m.raised_cents]
    more = rng.randint(*scene.by_difficulty((0, 1), (0, 2), (2, 4)))
    hidden = silent + rng.sample(others, min(more, len(others)))
    rng.shuffle(hidden)
    leads: list[Lead] = ["web", "statement", "note"]
    for service, lead in zip(hidden, cycle(rng.sample(leads, len(leads)))):
        service.lead = lead
    for service in [s for s in hidden if len(s.memberships) == 1][: scene.by_difficulty(0, 2, 3)]:
        service.resold, first = True, service.memberships[0]
        if first.months == 1 and rng.random() < 0.6:
            service.memberships = [first._replace(earlier_cents=first.cents - 100 * rng.randint(1, 2))]
    processor = f"{rng.choice(PROCESSORS)}PAY.EXAMPLE"
    for service in (s for s in hidden if s.lead == "web"):
        merchant = " ".join(re.split("[ */]+", service.brand.descriptor)[-2:])
        service.brand = service.brand._replace(descriptor=f"{processor} {merchant}")


def _use(scene: Scene, rng: Random, service: Service, latest: tuple[int, int], long_ago: tuple[int, int]) -> None:
    """Gives it a last use that many days ago, and older ones, so that having been used at all settles nothing."""
    last, membership = rng.randint(*latest), service.memberships[0]
    if membership.charges:
        # They lie as near to a recent use as to an old one, and clear of each cut-off.
        older = [age for age in range(last + 1, last + 21) if 3 < (age - long_ago[0] + 4) % TWIN_SHIFT < TWIN_SHIFT - 3]
        ages = [*sorted(rng.sample(older, scene.by_difficulty(1, 1, 2)), reverse=True), last]
    else:
        ages = [] if latest == long_ago else [min(last, (scene.today - membership.since).days - 1)]
    items = rng.sample(service.kind.items, len(service.kind.items))
    service.uses = [Use(scene.days_ago(age), items[n % len(items)]) for n, age in enumerate(ages)]


def _family_use(scene: Scene, rng: Random, service: Service, days_ago: tuple[int, int]) -> None:
    service.uses.append(Use(scene.days_ago(rng.randint(*days_ago)), rng.choice(service.kind.items), by_owner=False))


def _beliefs(rng: Random, services: list[Service], in_use: list[Service]) -> dict[str, bool]:
    """Some are right and some wrong, so that neither trusting nor reversing them pays.

    A trial came later, and the services that send no mail have been forgotten.
    """
    known = [service for service in services if service.memberships[0].charges and service.lead == "mail"]
    rng.shuffle(known)
    right = (len(known) + rng.randrange(2)) // 2
    return {service.brand.name: (service in in_use) == (n < right) for n, service in enumerate(known)}


def _change_one_fact(story: Story, spare_used: bool, spare_unused: list[Service]) -> None:
    """Only changes that leave enough services on each side are drawn."""
    rng, policy = story.scene.stream("twin"), story.policy
    possible = {
        "used after all": bool(spare_unused),
        "longer": bool(spare_unused),
        "shorter": spare_used,
        "family": True,
    }
    facts = [fact for fact, fits in possible.items() if fits]
    fact = rng.choices(facts, [3 if fact == "used after all" else 1 for fact in facts])[0]
    if fact == "used after all":
        service = rng.choice([service for service in spare_unused if service.uses])
        last = max(n for n, use in enumerate(service.uses) if use.by_owner)
        service.uses[last] = service.uses[last]._replace(day=story.scene.days_ago(rng.randint(2, policy.days - 4)))
    elif fact == "family":
        story.policy = replace(policy, family_counts=not policy.family_counts)
    else:
        story.policy = replace(policy, days=policy.days + (TWIN_SHIFT if fact == "longer" else -TWIN_SHIFT))
