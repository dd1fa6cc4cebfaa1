"""The owner's business mail. Every letter is laid out alike, whether or not it decides anything."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from pagym.grading.key import Clue
from pagym.world.tables import ref

from ...scene import Scene, moment
from .business import Business

_GREETINGS = ("Hello {},", "Hi {},", "Dear {},", "{},")


class Letter(NamedTuple):
    sender: str
    day: date
    text: str
    """One paragraph, without greeting or signature."""


class Mail:
    def __init__(self, scene: Scene, business: Business, rng: Random) -> None:
        self.scene, self.business, self.rng = scene, business, rng

    def say(self, phrasings: Sequence[str], **slots: object) -> str:
        """The last phrasing is held out. It takes one draw whatever the list, to keep a twin in step."""
        turn = int(self.rng.random() * (len(phrasings) - 1))
        spelt = {name: self._spelt(value) if isinstance(value, date) else value for name, value in slots.items()}
        return phrasings[-1 if self.scene.held_out else turn].format(firm=self.business.firm.name, **spelt)

    def thread(self, subject: str, *letters: Letter) -> Clue:
        """The owner's letters go to whoever else writes first."""
        scene, owner = self.scene, self.business.owner
        other = next(letter.sender for letter in letters if letter.sender != owner.mailbox)
        messages = []
        for sender, day, text in letters:
            greeting, sent = self.rng.choice(_GREETINGS), moment(self.rng, day)
            if sender == owner.mailbox:
                messages.append(scene.outgoing(other, sent, f"{text}\n\n{owner.first}"))
            else:
                body = f"{greeting.format(owner.first)}\n\n{text}\n\n{sender.partition(' <')[0]}"
                messages.append(scene.incoming(sender, sent, body))
        return Clue(f"the mail {subject!r}", (ref(scene.thread(subject, *messages)),))

    def _spelt(self, day: date) -> str:
        return f"{day.day} {day:%B %Y}" if self.scene.held_out else f"{day:%B} {day.day}, {day.year}"
