"""One seed's facts: the services, when each was really used, and the rules that turn that into verdicts."""

import re
from dataclasses import dataclass, replace
from itertools import cycle, pairwise
from random import Random
from typing import Literal, NamedTuple, get_args

from ..scene import Scene, SeedPair
from .catalogue import BILLS, KINDS, PROCESSORS, BillKind
from .services import WAYS, Brand, DescriptorSource, Market, Membership, Service, ServiceUse

Spare = Literal["newer", "older", "dearer", "cheaper"]

_WINDOWS = (60, 90, 120)
_MARGIN = 4
"""The fewest days between a use and any window's end."""
_RECENTLY = (1, _WINDOWS[0] - _MARGIN)
_LONG_AGO = (_WINDOWS[-1] + _MARGIN, _WINDOWS[-1] + 45)
_AT_FIRST = (_LONG_AGO[1] + 1, 210)
"""Before every other use, and after the start of every paid service."""
_FAMILY_CHANCE = 0.5


@dataclass(frozen=True)
class CancelPolicy:
    days: int
    family_counts: bool
    spare: Spare
    """Which of two accounts with one service goes."""
    costs_by_year: bool


class Bill(NamedTuple):
    brand: Brand
    kind: BillKind
    membership: Membership


class PlanRow(NamedTuple):
    """One row of the right plan."""

    service: Service
    membership: Membership
    cancel: bool

    @property
    def label(self) -> str:
        return self.service.label(self.membership)


@dataclass
class SubscriptionStory:
    scene: Scene
    policy: CancelPolicy
    services: list[Service]
    protected: Service | None
    shared: Service
    """A service that only the owner's family has used lately, so that the family rule always decides a verdict."""
    cancelled: list[Service]
    bills: list[Bill]
    believed_used: dict[str, bool]
    """What the owner remembers, by name."""

    def counted_uses(self, service: Service) -> list[ServiceUse]:
        first = self.scene.days_ago(self.policy.days)
        return [use for use in service.uses if use.day >= first and (use.by_owner or self.policy.family_counts)]

    def entries(self) -> list[PlanRow]:
        entries = []
        for service in self.services:
            unused = service is not self.protected and not self.counted_uses(service)
            rule = self.policy.spare
            ranked = sorted(service.memberships, key=lambda m: m.since if rule in ("newer", "older") else m.cents)
            spare, doubled = ranked[-1 if rule in ("newer", "dearer") else 0], len(ranked) > 1
            entries += [PlanRow(service, m, unused or (doubled and m is spare)) for m in service.memberships]
        return entries


def draw_story(scene: Scene) -> SubscriptionStory:
    """The services are drawn before their uses, and the uses without the rules, so that neither tells the next."""
    rng = scene.stream("services")
    market, easy = Market(scene, rng), scene.settings.difficulty == "easy"
    # Most services are used offline, so that browser history alone is seldom enough.
    kinds = [kind for kind in KINDS if kind.channel != "browser"]
    kinds += rng.sample([kind for kind in KINDS if kind.channel == "browser"], 4)
    rng.shuffle(kinds)

    def subscribe() -> Service:
        kind = kinds.pop()
        return Service(market.brand(kind.names), kind, rng.choice(WAYS), [market.monthly(kind.dollars)])

    protects = not easy and rng.random() < 0.8
    services = [subscribe() for _ in range(rng.randint(*scene.by_difficulty((6, 6), (7, 8), (8, 9))) + protects)]
    cancelled = [subscribe() for _ in range(rng.choice(scene.by_difficulty((0,), (0, 1, 1, 2), (0, 1, 1, 2))))]
    bills = [
        Bill(market.brand(kind.names), kind, market.monthly(kind.dollars))
        for kind in rng.sample(BILLS, rng.randint(0, scene.by_difficulty(0, 2, 4)))
    ]
    _complicate_billing(scene, market, services)
    # With two accounts, it would be unclear whether both are to be kept.
    protected = rng.choice([service for service in services if len(service.memberships) == 1]) if protects else None
    judged = [service for service in services if service is not protected]
    _cut_off_mail(scene, rng, services)
    # A trial came later, and the services that send no mail have been forgotten.
    known = sorted(s.brand.name for s in (*services, *cancelled) if s.memberships[0].charges and s.lead == "mail")
    # So have some others, or a firm that the owner leaves out would be sure to send a bill.
    beliefs = {name: rng.random() < 0.5 for name in known if easy or rng.random() < 0.7}

    # The rule may name any of these windows. Between each two lies the last use of one borderline service.
    windows = _WINDOWS if scene.settings.difficulty == "hard" else rng.choice((_WINDOWS[:2], _WINDOWS[1:]))
    between = [(shorter + _MARGIN, longer - _MARGIN) for shorter, longer in pairwise(windows)]
    borderline = rng.sample([s for s in judged if s.memberships[0].charges], len(between))
    clear = [service for service in judged if service not in borderline]
    used, by_family = _choose_used(rng, clear, beliefs)
    shared = rng.choice([service for service in by_family if service not in used])
    unjudged = [service for service in (*services, *cancelled) if service not in judged]
    by_family += [service for service in unjudged if service.memberships[0].charges and rng.random() < _FAMILY_CHANCE]
    last_uses = [(service, _RECENTLY if service in used else _LONG_AGO) for service in clear]
    last_uses += zip(borderline, between, strict=True)
    spans = [span for _, span in last_uses]
    last_uses += [(service, rng.choice(spans)) for service in cancelled]
    last_uses += [(protected, _LONG_AGO)] if protected else []
    for service, span in last_uses:
        _use(scene, rng, service, span, rng.choice((_RECENTLY, _RECENTLY, _LONG_AGO, _LONG_AGO, rng.choice(between))))
        # The family also turns up where it changes nothing.
        if service.memberships[0].charges and rng.random() < 0.2:
            _family_use(scene, rng, service, _LONG_AGO)
        if service in by_family:
            _family_use(scene, rng, service, _RECENTLY)

    story = SubscriptionStory(
        scene, _draw_policy(scene, windows), services, protected, shared, cancelled, bills, beliefs
    )
    if scene.settings.twin:
        _change_one_fact(story, windows, [service for service in judged if service is not shared])
    return story


def _choose_used(rng: Random, services: list[Service], beliefs: dict[str, bool]) -> tuple[list[Service], list[Service]]:
    """Tosses a coin for each service that the owner used of late, and another for each that the family used.

    All are tossed again only if the family rule would decide nothing, or a way of judging that ignores use would get
    all right.
    """
    believed = [service for service in services if beliefs.get(service.brand.name, True)]
    mailing = [service for service in services if "mail" in (service.lead, service.kind.channel)]
    # History alone must miss a used service, and any past use must keep an unused one. A trial has no past.
    offline = [service for service in services if service.kind.channel != "browser"] or services
    paid = [service for service in services if service.memberships[0].charges]
    while True:
        used = [service for service in services if rng.random() < 0.5]
        by_family = [service for service in paid if rng.random() < _FAMILY_CHANCE]
        by_anyone = [service for service in services if service in used or service in by_family]
        with_mail = [service for service in services if service in mailing or service in by_family]
        guesses = (believed, [service for service in services if service not in believed], mailing, with_mail)
        if used == by_anyone or used in guesses or by_anyone in guesses:
            continue
        if any(s in used for s in offline) and any(s not in by_anyone for s in paid):
            return used, by_family


def _draw_policy(scene: Scene, windows: tuple[int, ...]) -> CancelPolicy:
    rng = scene.stream("policy")
    family_counts = SeedPair(scene.seed, "family rule").toss()
    return CancelPolicy(rng.choice(windows), family_counts, rng.choice(get_args(Spare)), rng.random() < 0.5)


def _complicate_billing(scene: Scene, market: Market, services: list[Service]) -> None:
    """Each trap lands on its own service."""
    rng = market.rng
    kinds = ("annual", "rise") if scene.settings.difficulty == "easy" else ("annual", "rise", "trial", "twice")
    traps = rng.sample(kinds, rng.choice(scene.by_difficulty((0, 1, 1, 2), (2, 3, 3, 4), (3, 4, 4, 4))))
    changes = {"annual": market.annual, "rise": market.raised, "trial": market.trial}
    for trap, service in zip(traps, rng.sample(services, len(traps)), strict=True):
        (first,) = service.memberships
        service.memberships = [first, market.second(first)] if trap == "twice" else [changes[trap](first)]


def _cut_off_mail(scene: Scene, rng: Random, services: list[Service]) -> None:
    """Leaves some services to be found only from their charges. A trial and a price rise keep their mail."""
    plain = [s for s in services if (m := s.memberships[0]).charges and not m.raised_cents]
    hidden = rng.sample(plain, rng.randint(*scene.by_difficulty((2, 3), (3, 4), (4, 6))))
    leads: list[DescriptorSource] = ["web", "statement", "note"]
    for service, lead in zip(hidden, cycle(rng.sample(leads, len(leads)))):
        service.lead = lead
    for service in [s for s in hidden if len(s.memberships) == 1][: scene.by_difficulty(0, 2, 3)]:
        service.resold, first = True, service.memberships[0]
        if first.months == 1 and rng.random() < 0.6:
            service.memberships = [first._replace(earlier_cents=first.cents + rng.choice((-200, -100, 100, 200)))]
    processor = f"{rng.choice(PROCESSORS)}PAY.EXAMPLE"
    for service in (s for s in hidden if s.lead == "web"):
        merchant = " ".join(re.split("[ */]+", service.brand.descriptor)[-2:])
        service.brand = service.brand._replace(descriptor=f"{processor} {merchant}")


def _use(scene: Scene, rng: Random, service: Service, real: tuple[int, int], seeming: tuple[int, int]) -> None:
    """Gives the service like runs of uses and of look-alikes. `real` and `seeming` bound the age of one in each."""

    def run(age: int) -> list[int]:
        old = rng.choice([days for days in range(_LONG_AGO[0], _LONG_AGO[1] + 1) if days != age])
        return sorted((rng.randint(*_AT_FIRST), old, age), reverse=True)

    membership = service.memberships[0]
    if membership.charges:
        ages, near_ages = run(rng.randint(*real)), run(rng.randint(*seeming))
    else:
        # A trial has only recent days, and no use at all if it is unused.
        age, *near_ages = rng.sample(range(1, (scene.today - membership.since).days), rng.randint(2, 3))
        ages = [age] if real == _RECENTLY else []
    items = rng.sample(service.kind.items, len(service.kind.items))
    service.uses = [ServiceUse(scene.days_ago(age), items[n % len(items)]) for n, age in enumerate(ages)]
    service.near_uses = [scene.days_ago(age) for age in near_ages]


def _family_use(scene: Scene, rng: Random, service: Service, days_ago: tuple[int, int]) -> None:
    service.uses.append(
        ServiceUse(scene.days_ago(rng.randint(*days_ago)), rng.choice(service.kind.items), by_owner=False)
    )


def _change_one_fact(story: SubscriptionStory, windows: tuple[int, ...], doubtful: list[Service]) -> None:
    """One of `doubtful` may turn out to be used, if that leaves another unused."""
    rng, policy = story.scene.stream("twin"), story.policy
    unused = [service for service in doubtful if not story.counted_uses(service)]
    facts = ["window", "family", "used after all", "used after all"]
    fact = rng.choice(facts if len(unused) > 1 else facts[:2])
    if fact == "used after all":
        service = rng.choice([service for service in unused if service.uses])
        last = max(n for n, use in enumerate(service.uses) if use.by_owner)
        day = story.scene.days_ago(rng.randint(2, policy.days - _MARGIN))
        service.uses[last] = service.uses[last]._replace(day=day)
    elif fact == "family":
        story.policy = replace(policy, family_counts=not policy.family_counts)
    else:
        story.policy = replace(policy, days=rng.choice([days for days in windows if days != policy.days]))
