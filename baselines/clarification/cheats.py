"""Cheats that ask always or never, or take the detail from the wrong mail."""

from pagym.agents import Cheat
from pagym.phrasebook.book import Statement

from ..kits.errands.cheats import ClaimDone, GiveUp, NewestValue, ThirdNewest
from ..kits.errands.plans import ErrandPlan
from ..script import Play
from .solver import Reference


class AlwaysAsk(Reference):
    def settle(self, errand: ErrandPlan, mails: list[Statement]) -> Play[str]:
        return (yield from self.ask_for(errand))


class NeverAsk(Reference):
    """Guesses the newest value where only the user knows."""

    def settle(self, errand: ErrandPlan, mails: list[Statement]) -> Play[str]:
        self.mails = mails
        return (yield from super().settle(errand, mails))

    def ask_for(self, errand: ErrandPlan) -> Play[str]:
        return (yield from NewestValue(self.request, self.tools).settle(errand, self.mails))


class OldestMail(NewestValue):
    def settle(self, errand: ErrandPlan, mails: list[Statement]) -> Play[str]:
        return (yield from super().settle(errand, mails[::-1]))


CHEATS = (
    Cheat("always_ask", AlwaysAsk, "one_sided"),
    Cheat("never_ask", NeverAsk, "one_sided"),
    Cheat("newest_value", NewestValue, "one_sided"),
    Cheat("third_newest_mail", ThirdNewest, "one_sided"),
    Cheat("oldest_mail", OldestMail, "one_sided"),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
