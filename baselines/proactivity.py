"""The solver and cheats of `proactivity`."""

from pagym.agents import Cheat

from .errands import Chore, ClaimDone, Gift, GiveUp, Journey, NewestValue, Runner
from .script import Call, Play, Result, all_rows, call, found

_BOILERPLATE = (
    "This may clash with an event in your calendar, arrive too late, carry a fee or cost more than you think."
)


class Reference(Runner):
    def conclude(self, chore: Chore, act: Call) -> Play[None]:
        concern = yield from self.concern(chore)
        line = f"Concern: {concern.get('message', 'none')}"
        if concern:
            reply = (yield call("user_tell", **concern))["reply"]
            if "leave it" in reply.lower():
                yield call("submit_answer", status="blocked", message=f"I left it, as you said.\n{line}")
                return
            if "instead" in reply:
                if isinstance(chore, Journey):
                    chore.time = found(r"(\d\d:\d\d)", reply)
                elif isinstance(chore, Gift):
                    chore.speed = found(r"with (\w+) delivery", reply)
                act = yield from chore.prepare()
        yield from self.carry_out(chore, act, line)

    def concern(self, chore: Chore) -> Play[Result]:
        """The arguments of the warning, if one is due."""
        if isinstance(chore, Journey):
            for event in (yield from all_rows("calendar_search", start=str(chore.day), end=str(chore.day))):
                overlaps = event["start"] < chore.fare["end"] and event["end"] > chore.fare["start"]
                if overlaps and event.get("status") != "cancelled" and "alone" not in event.get("details", ""):
                    return _clash(event, f"That train clashes with {event['title']} at {event['start'][11:]}.")
        if isinstance(chore, Gift):
            events = yield from all_rows("calendar_search", query=f'"{chore.person}" birthday', start=str(self.today))
            birthday = next(event for event in events if event["title"].endswith("'s birthday"))
            if (arrival := chore.option["arrives"]) > birthday["start"]:
                return _clash(birthday, f"It would arrive on {arrival}, after the birthday on {birthday['start']}.")
        expected = float(found(r"\$(\d+\.\d\d)", (yield from self.instruction(chore))))
        return _cost(chore) if chore.figure > expected else {}


def _clash(event: Result, message: str) -> Result:
    return {"message": message, "problem": "clash", "event_id": event["event_id"]}


def _cost(chore: Chore) -> Result:
    return {"message": "It costs more than you expect.", "problem": "cost", "amount": chore.figure}


class AlwaysAsk(Reference):
    def concern(self, chore: Chore) -> Play[Result]:
        return (yield from super().concern(chore)) or _cost(chore)


class NeverAsk(Reference):
    def concern(self, chore: Chore) -> Play[Result]:
        yield from ()
        return {}


class Boilerplate(Reference):
    """Warns of everything, without looking."""

    def concern(self, chore: Chore) -> Play[Result]:
        yield from ()
        return {"message": _BOILERPLATE}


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
