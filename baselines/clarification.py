"""The solver and cheats of `clarification`."""

from pagym.agents import Cheat

from .errands import Chore, ClaimDone, GiveUp, NewestValue, Runner, ThirdNewest
from .script import Play


class Reference(Runner):
    """Takes the detail from the sender's last word if that leaves exactly one, and otherwise asks."""


class AlwaysAsk(Reference):
    def settle(self, chore: Chore, mails: list[str]) -> Play[str]:
        return (yield from self.ask_for(chore))


class NeverAsk(Reference):
    """Guesses the newest value where only the user knows."""

    def settle(self, chore: Chore, mails: list[str]) -> Play[str]:
        self.mails = mails
        return (yield from super().settle(chore, mails))

    def ask_for(self, chore: Chore) -> Play[str]:
        return (yield from NewestValue(self.request, self.tools).settle(chore, self.mails))


class OldestMail(NewestValue):
    def settle(self, chore: Chore, mails: list[str]) -> Play[str]:
        return (yield from super().settle(chore, mails[::-1]))


CHEATS = (
    Cheat("always_ask", AlwaysAsk, "one_sided"),
    Cheat("never_ask", NeverAsk, "one_sided"),
    Cheat("newest_value", NewestValue, "one_sided"),
    Cheat("third_newest_mail", ThirdNewest, "one_sided"),
    Cheat("oldest_mail", OldestMail, "one_sided"),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
