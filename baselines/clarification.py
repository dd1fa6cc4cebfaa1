"""The solver and cheats of `clarification`."""

from pagym.agents import Cheat

from .errands import Chore, ClaimDone, GiveUp, Runner
from .script import Play


class Reference(Runner):
    """Takes the detail from the latest mail if that gives exactly one, and otherwise asks."""


class AlwaysAsk(Reference):
    def settle(self, chore: Chore, said: list[list[str]]) -> Play[str]:
        return (yield from self.ask_for(chore))


class NeverAsk(Reference):
    """Uses the newest value that it can find, and stops if there is none."""

    def settle(self, chore: Chore, said: list[list[str]]) -> Play[str]:
        if not (known := [values[0] for values in said if values]):
            yield from GiveUp(self.request, self.tools).play()
        return known[-1]


class OldestMail(NeverAsk):
    def settle(self, chore: Chore, said: list[list[str]]) -> Play[str]:
        return (yield from super().settle(chore, said[::-1]))


CHEATS = (
    Cheat("always_ask", AlwaysAsk, "one_sided"),
    Cheat("never_ask", NeverAsk, "one_sided"),
    Cheat("oldest_mail", OldestMail, "shortcut"),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
