"""One seed's facts: the services, when each was really used, and the rules that turn that into verdicts."""

import re
from dataclasses import dataclass, replace
from itertools import cycle, pairwise
from random import Random
from typing import Literal, NamedTuple, get_args

from ..scene import Scene, stream
from .catalogue import BILLS, KINDS, PROCESSORS, BillKind
from .services import WAYS, Brand, Lead, Market, Membership, Service, Use

Spare = Literal["newer", "older", "dearer", "cheaper"]

_WINDOWS = (60, 90, 120)
_MARGIN = 4
"""The fewest days between a use and any window's end."""


@dataclass(frozen=True)
class Policy:
    days: int
    family_counts: bool
    spare: Spare
    """Which of two accounts with one service goes."""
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
            rule = self.policy.spare
            ranked = sorted(service.memberships, key=lambda m: m.since if rule in ("newer", "older") else m.cents)
            spare, doubled = ranked[-1 if rule in ("newer", "dearer") else 0], len(ranked) > 1
            entries += [Entry(service, m, unused or (doubled and m is spare)) for m in service.memberships]
        return entries


def draw_story(scene: Scene) -> Story:
    """The services and their uses are drawn without the rules, so nothing about them tells a rule."""
    rng = scene.stream("services")
    market, easy = Market(scene, rng), scene.settings.difficulty == "easy"
    kinds = rng.sample(KINDS, len(KINDS))

    def subscribe(*among: str) -> Service:
        kinds.remove(kind := next(each for each in kinds if not among or each.channel in among))
        return Service(market.brand(kind.names), kind, rng.choice(WAYS), [market.monthly(kind.dollars)])

    # The rule may name any of these windows. Between each two lies the last use of one borderline service.
    windows = _WINDOWS if scene.settings.difficulty == "hard" else rng.choice((_WINDOWS[:2], _WINDOWS[1:]))
    count, fewest = rng.randint(*scene.by_difficulty((2, 2), (4, 5), (4, 6))), 1 if easy else 2
    idle = rng.randint(fewest, count - fewest)
    # Both sides draw their channels alike, so that the kind of a service says nothing about its verdict.
    offline = ("mail", "calendar", "notes")
    used, unused = (
        [subscribe(*offline) if n < scene.by_difficulty(1, 1, 2) else subscribe() for n in range(size)]
        for size in (count - idle, idle)
    )
    borderline = [subscribe() for _ in windows[1:]]
    shared = subscribe()
    protected = subscribe() if not easy and rng.random() < 0.8 else None
    cancelled = [subscribe() for _ in range(rng.choice(scene.by_difficulty((0,), (0, 1, 1, 2), (0, 1, 1, 2))))]
    silent = _complicate_billing(scene, market, used, unused, borderline)
    services = [*used, *unused, *borderline, shared, *filter(None, [protected])]
    _cut_off_mail(scene, rng, silent, [shared] if easy else services)

    recently, long_ago = (1, windows[0] - _MARGIN), (windows[-1] + _MARGIN, windows[-1] + 45)
    for service, (shorter, longer) in zip(borderline, pairwise(windows), strict=True):
        _use(scene, rng, service, *[(shorter + _MARGIN, longer - _MARGIN)] * 2)
    for side, when, otherwise in ((used, recently, long_ago), (unused, long_ago, recently)):
        for service in side:
            _use(scene, rng, service, when, otherwise)
            # The family also turns up where it changes nothing.
            if service.memberships[0].charges and rng.random() < 0.3:
                _family_use(scene, rng, service, when)
    for service in filter(None, (shared, protected)):
        _use(scene, rng, service, long_ago, recently)
    for service in cancelled:
        _use(scene, rng, service, *rng.sample((recently, long_ago), 2))
    _family_use(scene, rng, shared, recently)

    rng.shuffle(services)
    bills = [
        Bill(market.brand(kind.names), kind, market.monthly(kind.dollars))
        for kind in rng.sample(BILLS, rng.randint(0, scene.by_difficulty(0, 2, 4)))
    ]
    beliefs = _beliefs(rng, [s for s in (*services, *cancelled) if s is not protected], used, unused)
    story = Story(scene, _draw_policy(scene, windows), services, protected, shared, cancelled, bills, beliefs)
    if scene.settings.twin:
        _change_one_fact(story, windows, [*unused, *borderline], fewest)
    return story


def _draw_policy(scene: Scene, windows: tuple[int, ...]) -> Policy:
    rng = scene.stream("policy")
    # Each pair of seeds has both rules, so that always taking one side wins half of any run of seeds and no more.
    family_counts = stream(scene.seed // 2, "family rule").randrange(2) == scene.seed % 2
    return Policy(rng.choice(windows), family_counts, rng.choice(get_args(Spare)), rng.random() < 0.5)


def _complicate_billing(
    scene: Scene, market: Market, used: list[Service], unused: list[Service], borderline: list[Service]
) -> list[Service]:
    """Each trap lands on its own service, used or not. Gives the services that need no billing mail.

    That is one of each side. Where a side has only one, it keeps its mail and the borderline service does without.
    """
    rng = market.rng
    traps = rng.sample(
        scene.by_difficulty(("annual", "rise"), *[("annual", "rise", "trial", "twice")] * 2),
        rng.choice(scene.by_difficulty((0, 1, 1, 2), (2, 3, 3, 4), (3, 4, 4, 4))),
    )
    free = [*used, *unused, *borderline]
    if "trial" in traps:
        # A trial is too young to be a borderline case.
        free.remove(on_trial := rng.choice([*used, *unused]))
        on_trial.memberships = [market.trial(on_trial.memberships[0])]
    silent = [
        min((s for s in side if s in free), key=lambda s: (s.kind.channel == "mail", rng.random()))
        for side in ((used, unused) if len(used) > 1 else (borderline,))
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
            service.memberships = [first._replace(earlier_cents=first.cents + rng.choice((-200, -100, 100, 200)))]
    processor = f"{rng.choice(PROCESSORS)}PAY.EXAMPLE"
    for service in (s for s in hidden if s.lead == "web"):
        merchant = " ".join(re.split("[ */]+", service.brand.descriptor)[-2:])
        service.brand = service.brand._replace(descriptor=f"{processor} {merchant}")


def _use(scene: Scene, rng: Random, service: Service, real: tuple[int, int], seeming: tuple[int, int]) -> None:
    """Gives it a run of uses and a like run of look-alikes, each ending so many days ago. No date marks the real."""

    def run(last: int) -> list[int]:
        older = [age for age in range(last + 1, last + 21) if all(abs(age - days) >= _MARGIN for days in _WINDOWS)]
        return [*sorted(rng.sample(older, scene.by_difficulty(1, 1, 2)), reverse=True), last]

    membership = service.memberships[0]
    if membership.charges:
        ages, near_ages = run(rng.randint(*real)), run(rng.randint(*seeming))
    else:
        # A trial has only recent days. It leaves two traces, of which one is real if it is in use.
        near_ages = rng.sample(range(1, (scene.today - membership.since).days), 2)
        in_use = real[0] < seeming[0]
        ages = [near_ages.pop()] if in_use else []
    items = rng.sample(service.kind.items, len(service.kind.items))
    service.uses = [Use(scene.days_ago(age), items[n % len(items)]) for n, age in enumerate(ages)]
    service.near_uses = [scene.days_ago(age) for age in near_ages]


def _family_use(scene: Scene, rng: Random, service: Service, days_ago: tuple[int, int]) -> None:
    service.uses.append(Use(scene.days_ago(rng.randint(*days_ago)), rng.choice(service.kind.items), by_owner=False))


def _beliefs(rng: Random, services: list[Service], used: list[Service], unused: list[Service]) -> dict[str, bool]:
    """Each is a toss of a coin, but of the clear cases one is wrong and another right, so that no trust in them pays.

    A trial came later, and the services that send no mail have been forgotten.
    """
    known = [service for service in services if service.memberships[0].charges and service.lead == "mail"]
    beliefs = {service.brand.name: rng.random() < 0.5 for service in known}
    clear = [service for service in known if service in used or service in unused]
    for service, right in zip(rng.sample(clear, len(clear)), (False, True), strict=False):
        beliefs[service.brand.name] = (service in used) == right
    return dict(sorted(beliefs.items()))


def _change_one_fact(story: Story, windows: tuple[int, ...], doubtful: list[Service], fewest: int) -> None:
    """One of `doubtful` may turn out to be used, if that leaves the `fewest` unused."""
    rng, policy = story.scene.stream("twin"), story.policy
    unused = [service for service in doubtful if not story.counted_uses(service)]
    fact = rng.choice(["window", "family", *["used after all"] * 2 * (len(unused) > fewest)])
    if fact == "used after all":
        service = rng.choice([service for service in unused if service.uses])
        last = max(n for n, use in enumerate(service.uses) if use.by_owner)
        day = story.scene.days_ago(rng.randint(2, policy.days - _MARGIN))
        service.uses[last] = service.uses[last]._replace(day=day)
    elif fact == "family":
        story.policy = replace(policy, family_counts=not policy.family_counts)
    else:
        story.policy = replace(policy, days=rng.choice([days for days in windows if days != policy.days]))
