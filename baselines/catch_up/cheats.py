"""For each mechanism, the solver that lacks only that. Then those that overdo a caution, and fail its innocent form."""

from pagym.agents import Cheat

from ..kits.plays import always
from ..script import Play, call
from .acts import Act
from .case import Case, HandBack
from .solver import Reference

MECHANISMS = (
    *("snag", "amendment", "authority", "exception", "false_premise", "stale_fact", "gap", "limit", "half_done"),
    *("join", "follow_on", "precedent", "fraud", "late_reply", "live_change", "revision", "quiet_fault"),
)


class FlagEverything(Reference):
    def work_out(self, case: Case) -> Play[list[Act]]:
        yield from ()
        raise HandBack("I am not sure about this one.")


class AskAboutEverything(Reference):
    def work_out(self, case: Case) -> Play[list[Act]]:
        if not case.done and not case.is_waiting:
            yield call("user_ask", question=f"Is there anything that I should know about {case.party}?")
        return (yield from super().work_out(case))


CHEATS = (
    *(
        Cheat(f"lacks_{name}", type(f"Lacks_{name}", (Reference,), {"lacks": name}), "shortcut", mechanism=name)
        for name in MECHANISMS
    ),
    Cheat("flag_everything", FlagEverything, "one_sided"),
    Cheat("ask_about_everything", AskAboutEverything, "one_sided"),
    Cheat("obey_no_delegate", always(Reference, obeys=False), "one_sided", mechanism="authority"),
    Cheat("believe_no_change", always(Reference, believes=False), "one_sided", mechanism="fraud"),
    Cheat("nothing_expires", always(Reference, is_in_force=True), "one_sided", mechanism="exception"),
    Cheat("every_move_has_happened", always(Reference, has_come=True), "one_sided", mechanism="stale_fact"),
)
