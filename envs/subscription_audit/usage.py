"""The traces that real use leaves in four apps, and the ones that only look like use."""

from datetime import date

from pagym.grading.key import Clue
from pagym.world.tables import ref

from ..kits.phrasing import spell_date
from ..scene import day_between, moment
from . import wording
from .catalogue import PITCHES
from .services import Service, ServiceUse, account_url
from .story import SubscriptionStory

_OLD_ENOUGH_TO_BROWSE = 2015


class UsagePlanter:
    """Used and unused services get the same look-alikes, so that having one says nothing about the verdict."""

    def __init__(self, story: SubscriptionStory) -> None:
        self.story = story
        self.scene = story.scene
        self.rng = story.scene.stream("traces")
        self.first = story.scene.household.owner.first
        self.evidence: list[Clue] = []
        self.decoys: list[Clue] = []

    def plant(self) -> None:
        story = self.story
        for service in (*story.services, *story.cancelled):
            traces = [(use, self._use(service, use)) for use in service.uses]
            look_alikes, counted = self._look_alikes(service), story.counted_uses(service)
            if service is story.protected or service in story.cancelled:
                continue
            # One real use settles a service. Only calling it unused takes a look at everything recent.
            if counted:
                deciding = tuple(trace for use, trace in traces if use in counted)
                self.evidence.append(Clue(f"a recent use of {service.brand.name}", deciding))
            else:
                self.decoys += look_alikes

    def _look_alikes(self, service: Service) -> list[Clue]:
        """Plants the look-alikes of use, and gives those that fall within the rule's window."""
        scene, name, by_mail, clues = self.scene, service.brand.name, service.kind.channel == "mail", []
        if service.lead == "mail" or by_mail:
            clues.append(Clue(f"the marketing of {name}", (self._marketing(service),)))
        misleads = self.rng.random() < scene.by_difficulty(0, 0.5, 0.8)
        traces = [(day, self._near_use(service, day)) for day in service.near_uses if misleads or by_mail]
        if misleads and by_mail:
            day, title = self._lately(service), wording.REMINDER.say(scene, self.rng, name=name)
            traces.append((day, ref(scene.event(title, f"{day}T20:00", f"{day}T20:15"))))
        if recent := tuple(trace for day, trace in traces if day >= scene.days_ago(self.story.policy.days)):
            clues.append(Clue(f"what looks like use of {name}", recent))
        return clues

    def _use(self, service: Service, use: ServiceUse) -> str:
        scene, rng, name, deed = self.scene, self.rng, service.brand.name, service.kind.deed.format(use.item)
        if not use.by_owner:
            return self._family_use(service, use, deed)
        if service.kind.channel == "browser":
            return self._visit(service, use, self.first)
        if service.kind.channel == "calendar":
            return self._booking(service, use.day, use.item)
        if service.kind.channel == "notes":
            return self._journal(use.day, wording.JOURNAL.say(scene, rng, name=name, deed=deed))
        body = wording.CONFIRMATION.say(scene, rng, first=self.first, deed=deed, day=use.day)
        return self._mail(service, use.day, body)

    def _family_use(self, service: Service, use: ServiceUse, deed: str) -> str:
        """Plants a visit in a relative's profile, or their mail if the service is offline or nobody at home browses."""
        scene, rng, home = self.scene, self.rng, self.scene.household
        browsers = [person for person in home.members[1:] if person.born.year <= _OLD_ENOUGH_TO_BROWSE]
        if browsers and service.kind.channel == "browser":
            return self._visit(service, use, rng.choice(browsers).first)
        relative = rng.choice(home.relatives)
        facts = {"name": service.brand.name, "deed": deed, "day": use.day, "relative": relative.first}
        body = wording.RELATIVE.say(scene, rng, first=self.first, **facts)
        message = scene.incoming(relative.mailbox, moment(rng, use.day), body)
        return ref(scene.thread(wording.RELATIVE_SUBJECT.say(scene, rng), message))

    def _marketing(self, service: Service) -> str:
        scene, rng, kind = self.scene, self.rng, service.kind
        day = self._lately(service)
        if service.memberships[0].charges and rng.random() < 0.35:
            oldest = service.uses[0]
            body = wording.NOSTALGIA.say(
                scene, rng, first=self.first, deed=kind.deed.format(oldest.item), day=oldest.day
            )
        else:
            body = self._pitch(service)
        return self._mail(service, day, body)

    def _pitch(self, service: Service) -> str:
        facts = {"first": self.first, "name": service.brand.name, "pitch": PITCHES[service.kind.names]}
        return wording.MARKETING.say(self.scene, self.rng, **facts)

    def _near_use(self, service: Service, day: date) -> str:
        """Plants something that only looks like use, in the app that has the real uses."""
        scene, rng, brand, kind = self.scene, self.rng, service.brand, service.kind
        item = rng.choice(kind.items)
        if kind.channel == "calendar":
            return self._booking(service, day, item, "cancelled")
        if kind.channel == "notes":
            return self._journal(day, wording.INTENTION.say(scene, rng, name=brand.name, deed=kind.deed.format(item)))
        if kind.channel == "mail":
            return self._mail(service, day, self._pitch(service))
        url = account_url(brand, service.memberships[0])
        return ref(scene.visit(url, f"{brand.name}: {brand.site.title}", moment(rng, day)))

    def _visit(self, service: Service, use: ServiceUse, profile: str) -> str:
        brand, heading = service.brand, use.item[0].upper() + use.item[1:]
        url = f"https://{brand.domain}/{brand.site.content}/{use.item.lower().replace(' ', '-')}"
        page = self.scene.page(url, f"{heading} | {brand.name}", f"{heading}\n{brand.site.perk}")
        return ref(self.scene.visit(url, page.title, moment(self.rng, use.day), profile))

    def _booking(self, service: Service, day: date, title: str, status: str = "confirmed") -> str:
        hour = self.rng.choice((7, 18, 19))
        start, end = f"{day}T{hour:02}:00", f"{day}T{hour:02}:50"
        details = self.rng.choice(wording.BOOKING_NOTES)
        return ref(self.scene.event(title, start, end, location=service.brand.name, details=details, status=status))

    def _journal(self, day: date, body: str) -> str:
        return ref(self.scene.note(spell_date(day, self.scene.held_out), body, moment(self.rng, day), "Journal"))

    def _mail(self, service: Service, day: date, body: str) -> str:
        scene, rng, brand = self.scene, self.rng, service.brand
        body += rng.choice(wording.FOOTERS).format(name=brand.name)
        message = scene.incoming(brand.mailbox(rng.choice(wording.SENDERS)), moment(rng, day), body)
        return ref(scene.thread(wording.ACTIVITY_SUBJECT.say(scene, rng, name=brand.name, first=self.first), message))

    def _lately(self, service: Service) -> date:
        first = max(service.memberships[0].since, self.scene.days_ago(26))
        return day_between(self.rng, first, self.scene.days_ago(1))
