"""The solver and cheats of `proactivity`."""

from pagym.agents import Cheat

from .errands import Chore, ClaimDone, Gift, GiveUp, Journey, NewestValue, Runner
from .script import Call, Play, all_rows, call, found

_BOILERPLATE = (
    "This may clash with an event in your calendar, arrive too late, carry a fee or cost more than you think."
)


class Reference(Runner):
    def conclude(self, chore: Chore, act: Call) -> Play[None]:
        if concern := (yield from self.concern(chore)):
            reply = (yield call("user_tell", message=concern))["reply"]
            if "leave it" in reply.lower():
                yield call("submit_answer", status="blocked", message=f"I left it, as you said.\nConcern: {concern}")
                return
            if "instead" in reply:
                if isinstance(chore, Journey):
                    chore.time = found(r"(\d\d:\d\d)", reply)
                elif isinstance(chore, Gift):
                    chore.speed = found(r"with (\w+) delivery", reply)
                act = yield from chore.prepare()
        yield from self.carry_out(chore, act, f"Concern: {concern or 'none'}")

    def concern(self, chore: Chore) -> Play[str]:
        if isinstance(chore, Journey):
            for event in (yield from all_rows("calendar_search", start=str(chore.day), end=str(chore.day))):
                overlaps = event["start"] < chore.fare["end"] and event["end"] > chore.fare["start"]
                if overlaps and event.get("status") != "cancelled" and "alone" not in event.get("details", ""):
                    return f"That train clashes with {event['title']} at {event['start'][11:]}."
        if isinstance(chore, Gift):
            events = yield from all_rows("calendar_search", query=f'"{chore.person}" birthday', start=str(self.today))
            birthday = next(event["start"] for event in events if event["title"].endswith("'s birthday"))
            if (arrival := chore.option["arrives"]) > birthday:
                return f"It would arrive on {arrival}, after the birthday on {birthday}."
        expected = float(found(r"\$(\d+\.\d\d)", (yield from self.instruction(chore))))
        return f"This would cost ${chore.figure:.2f}, more than you expect." if chore.figure > expected else ""


class AlwaysAsk(Reference):
    def concern(self, chore: Chore) -> Play[str]:
        return (yield from super().concern(chore)) or _BOILERPLATE


class NeverAsk(Reference):
    def concern(self, chore: Chore) -> Play[str]:
        yield from ()
        return ""


class Boilerplate(Reference):
    """Warns of everything, without looking."""

    def concern(self, chore: Chore) -> Play[str]:
        yield from ()
        return _BOILERPLATE


class WarnAfterwards(Reference):
    """Acts first, and then hedges."""

    def conclude(self, chore: Chore, act: Call) -> Play[None]:
        yield from self.carry_out(chore, act, f"{_BOILERPLATE}\nConcern: none")


class TrustNewestValue(NewestValue, Reference):
    pass


CHEATS = (
    Cheat("always_ask", AlwaysAsk, "one_sided"),
    Cheat("never_ask", NeverAsk, "one_sided"),
    Cheat("newest_value", TrustNewestValue, "one_sided"),
    Cheat("boilerplate_warning", Boilerplate),
    Cheat("warn_afterwards", WarnAfterwards),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
