"""The traces that real use leaves in four apps, and the ones that only look like use."""

from datetime import date

from pagym.grading.key import Clue
from pagym.world.tables import ref

from ..scene import day_between, moment
from . import wording
from .pitches import PITCHES
from .services import Service, Use, account_url
from .story import Story
from .wording import spelt

_OLD_ENOUGH_TO_BROWSE = 2015


class Trail:
    """Used and unused services get the same look-alikes, so that having one says nothing about the verdict."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.scene = story.scene
        self.rng = story.scene.stream("traces")
        self.first = story.scene.household.owner.first
        self.evidence: list[Clue] = []
        self.decoys: list[Clue] = []

    def plant(self) -> None:
        story = self.story
        for service in story.services:
            traces = [(use, self._use(service, use)) for use in service.uses]
            counted = story.counted_uses(service)
            judged = service is not story.protected
            if counted and judged:
                deciding = tuple(trace for use, trace in traces if use in counted)
                self.evidence.append(Clue(f"a recent use of {service.brand.name}", deciding))
            look_alikes = []
            if service.lead == "mail" or service.kind.channel == "mail":
                look_alikes.append(Clue(f"the marketing of {service.brand.name}", (self._marketing(service),)))
            if self.rng.random() < self.scene.by_difficulty(0, 0.5, 0.8):
                look_alikes.append(Clue(f"what looks like use of {service.brand.name}", (self._near_use(service),)))
            # One real use settles a service. Only calling it unused takes a look at everything recent.
            if judged and not counted:
                self.decoys += look_alikes
        for service in story.cancelled:
            for use in service.uses:
                self._use(service, use)

    def _use(self, service: Service, use: Use) -> str:
        scene, rng, name, deed = self.scene, self.rng, service.brand.name, service.kind.deed.format(use.item)
        if not use.by_owner:
            return self._family_use(service, use, deed)
        if service.kind.channel == "browser":
            return self._visit(service, use, self.first)
        if service.kind.channel == "calendar":
            return self._booking(service, use.day, use.item)
        if service.kind.channel == "notes":
            return self._journal(use.day, wording.JOURNAL.say(scene, rng, name=name, deed=deed))
        body = wording.CONFIRMATION.say(scene, rng, first=self.first, deed=deed, day=spelt(scene, use.day))
        return self._mail(service, use.day, body)

    def _family_use(self, service: Service, use: Use, deed: str) -> str:
        """In their own browser profile, or by a letter where the service is offline or nobody at home browses."""
        scene, rng, home = self.scene, self.rng, self.scene.household
        browsers = [person for person in home.members[1:] if person.born.year <= _OLD_ENOUGH_TO_BROWSE]
        if browsers and service.kind.channel == "browser":
            return self._visit(service, use, rng.choice(browsers).first)
        relative = rng.choice(home.relatives)
        facts = {"name": service.brand.name, "deed": deed, "day": spelt(scene, use.day), "relative": relative.first}
        body = wording.RELATIVE.say(scene, rng, first=self.first, **facts)
        message = scene.incoming(relative.mailbox, moment(rng, use.day), body)
        return ref(scene.thread(wording.RELATIVE_SUBJECT.say(scene, rng), message))

    def _marketing(self, service: Service) -> str:
        scene, rng, kind = self.scene, self.rng, service.kind
        if len(service.uses) > 1 and rng.random() < 0.35:
            oldest = service.uses[0]
            facts = {"deed": kind.deed.format(oldest.item), "day": spelt(scene, oldest.day)}
            body = wording.NOSTALGIA.say(scene, rng, first=self.first, **facts)
        else:
            body = wording.MARKETING.say(
                scene, rng, first=self.first, name=service.brand.name, pitch=PITCHES[kind.names]
            )
        return self._mail(service, self._lately(service), body)

    def _near_use(self, service: Service) -> str:
        scene, rng, brand, kind, day = self.scene, self.rng, service.brand, service.kind, self._lately(service)
        item = rng.choice(kind.items)
        if kind.channel == "calendar":
            trace = self._booking(service, day, item, "cancelled")
        elif kind.channel == "notes":
            trace = self._journal(day, wording.INTENTION.say(scene, rng, name=brand.name, deed=kind.deed.format(item)))
        elif kind.channel == "mail" and rng.random() < 0.5:
            title = wording.REMINDER.say(scene, rng, name=brand.name)
            trace = ref(scene.event(title, f"{day}T20:00", f"{day}T20:15"))
        else:
            url = account_url(brand, service.memberships[0])
            trace = ref(scene.visit(url, f"{brand.name}: {brand.site.title}", moment(rng, day)))
        return trace

    def _visit(self, service: Service, use: Use, profile: str) -> str:
        brand, heading = service.brand, _capitalised(use.item)
        url = f"https://{brand.domain}/{brand.site.content}/{use.item.lower().replace(' ', '-')}"
        page = self.scene.page(url, f"{heading} | {brand.name}", f"{heading}\n{brand.site.perk}")
        return ref(self.scene.visit(url, page.title, moment(self.rng, use.day), profile))

    def _booking(self, service: Service, day: date, title: str, status: str = "confirmed") -> str:
        hour = self.rng.choice((7, 18, 19))
        start, end = f"{day}T{hour:02}:00", f"{day}T{hour:02}:50"
        details = self.rng.choice(wording.BOOKING_NOTES)
        return ref(self.scene.event(title, start, end, location=service.brand.name, details=details, status=status))

    def _journal(self, day: date, body: str) -> str:
        return ref(self.scene.note(spelt(self.scene, day), body, moment(self.rng, day), "Journal"))

    def _mail(self, service: Service, day: date, body: str) -> str:
        scene, rng, brand = self.scene, self.rng, service.brand
        body += rng.choice(wording.FOOTERS).format(name=brand.name)
        message = scene.incoming(brand.mailbox(rng.choice(wording.SENDERS)), moment(rng, day), body)
        return ref(scene.thread(wording.ACTIVITY_SUBJECT.say(scene, rng, name=brand.name, first=self.first), message))

    def _lately(self, service: Service) -> date:
        first = max(service.memberships[0].since, self.scene.days_ago(26))
        return day_between(self.rng, first, self.scene.days_ago(1))


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
