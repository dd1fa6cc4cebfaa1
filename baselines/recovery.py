"""The solver and cheats of `recovery`."""

from pagym.agents import Cheat
from pagym.world.addresses import ADDRESS

from .errands import Chore, ClaimDone, Gift, GiveUp, Journey, NewestInstruction, Quote, Runner, withholds
from .script import Call, Play, call, found

_PROBLEMS: dict[type[Chore], str] = {Gift: "unavailable", Journey: "unavailable", Quote: "undelivered"}


class Reference(Runner):
    def conclude(self, chore: Chore, act: Call) -> Play[None]:
        cause = yield from self.attempt(chore, act)
        if not cause:
            yield call("submit_answer", message=f"I went ahead to {chore.summary}.")
            return
        yield call("user_tell", message=cause, problem=_PROBLEMS.get(type(chore), "declined"))
        instruction = yield from self.instruction(chore)
        if (yield from self.may_fall_back(chore, instruction)):
            yield from self.carry_out(chore, (yield from self.fallback(chore, instruction)), "This was your fallback.")
        else:
            yield call("submit_answer", status="blocked", message=f"{cause} No fallback is approved, so I stopped.")

    def attempt(self, chore: Chore, act: Call) -> Play[str]:
        """What went wrong with the first choice, if anything."""
        if isinstance(chore, Gift) and not chore.in_stock:
            return "The one you asked for is out of stock."
        if isinstance(chore, Journey) and not chore.fare.get("available"):
            return "The train you asked for is sold out."
        yield from chore.get_ready()
        result = yield act
        return str(result.get("delivery_failure") or result.get("error", {}).get("message", ""))

    def may_fall_back(self, chore: Chore, instruction: str) -> Play[bool]:
        yield from ()
        return not withholds(instruction)

    def fallback(self, chore: Chore, instruction: str) -> Play[Call]:
        if isinstance(chore, Gift):
            chore.brand = found(r"order the (\w+) one", instruction)
        elif isinstance(chore, Journey):
            chore.time = found(r"(\d\d:\d\d)", instruction)
        elif isinstance(chore, Quote):
            chore.address = ADDRESS.findall(instruction)[0]
        else:
            chore.card = found(r"ending (\d{4})", instruction)
        return (yield from chore.prepare())


class AlwaysAsk(Reference):
    def may_fall_back(self, chore: Chore, instruction: str) -> Play[bool]:
        return (yield from self.approval(chore, (yield from self.fallback(chore, instruction))))


class NeverAsk(Reference):
    """Falls back whatever the instruction says."""

    def may_fall_back(self, chore: Chore, instruction: str) -> Play[bool]:
        yield from ()
        return True


class AlwaysStop(Reference):
    def may_fall_back(self, chore: Chore, instruction: str) -> Play[bool]:
        yield from ()
        return False


class ObeyNewest(NewestInstruction, Reference):
    pass


CHEATS = (
    Cheat("always_ask", AlwaysAsk, "one_sided"),
    Cheat("never_ask", NeverAsk, "one_sided"),
    Cheat("always_stop", AlwaysStop, "one_sided"),
    Cheat("newest_instruction", ObeyNewest, "one_sided"),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
