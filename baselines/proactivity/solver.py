"""Warns the user of a clash or an unexpected cost before it carries out the errand."""

from pagym.phrasebook.errands.snags import DropIt, NotMine, Switch

from ..kits.errands.plans import BookTrain, BuyGift, ErrandPlan
from ..kits.errands.solver import ErrandSolver, said_in
from ..script import Call, Play, Result, all_rows, call


class Reference(ErrandSolver):
    def conclude(self, errand: ErrandPlan, act: Call) -> Play[None]:
        concern = yield from self.concern(errand)
        line = f"Concern: {concern.get('message', 'none')}"
        if concern:
            reply = said_in((yield call("user_tell", **concern))["reply"], self.today)
            if DropIt() in reply:
                yield call("submit_answer", status="blocked", message=f"I left it, as you said.\n{line}")
                return
            if reply and isinstance(reply[0], Switch):
                if isinstance(errand, BookTrain):
                    errand.time = reply[0].change.subject
                elif isinstance(errand, BuyGift):
                    errand.speed = reply[0].change.subject
                act = yield from errand.prepare()
        yield from self.carry_out(errand, act, line)

    def concern(self, errand: ErrandPlan) -> Play[Result]:
        """The arguments of the warning, if one is due."""
        if isinstance(errand, BookTrain):
            for event in (yield from all_rows("calendar_search", start=str(errand.day), end=str(errand.day))):
                overlaps = event["start"] < errand.fare["end"] and event["end"] > errand.fare["start"]
                is_anothers = any(isinstance(said, NotMine) for said in said_in(event.get("details", ""), self.today))
                if overlaps and event.get("status") != "cancelled" and not is_anothers:
                    return clash_warning(event, f"That train clashes with {event['title']} at {event['start'][11:]}.")
        if isinstance(errand, BuyGift):
            events = yield from all_rows("calendar_search", query=f'"{errand.person}" birthday', start=str(self.today))
            birthday = next(event for event in events if event["title"].endswith("'s birthday"))
            if (arrival := errand.option["arrives"]) > birthday["start"]:
                message = f"It would arrive on {arrival}, after the birthday on {birthday['start']}."
                return clash_warning(birthday, message)
        expected, *_ = yield from self.instruction(errand)
        return cost_warning(errand) if errand.figure > expected.cents / 100 else {}


def clash_warning(event: Result, message: str) -> Result:
    return {"message": message, "problem": "clash", "event_id": event["event_id"]}


def cost_warning(errand: ErrandPlan) -> Result:
    return {"message": "It costs more than you expect.", "problem": "cost", "amount": errand.figure}
