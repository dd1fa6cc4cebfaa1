"""The reference, with the search or the judgement left out."""

from pagym.agents import Cheat

from ..kits.plays import always, mixed
from ..script import Play, call
from .solver import PurchaseRecord, Reference

_KNOWS_NOTHING = {"difference_is": "unknown", "purpose": "unknown", "flag_is_check": "no"}
_APPROVES_NOTHING = {"decision": "withhold", "needed": "none", "also_approve": "none"}


def reporting(solver: type[Reference], **claims: str) -> type[Reference]:
    """The solver does all its reading, and then reports these fields whatever the evidence showed."""

    class Claims(Reference):
        def finish(self, fields: dict[str, str], portal: str) -> Play[None]:
            yield from super().finish(fields | claims, portal)

    return mixed(Claims, solver)


class ApprovesAllOthers(Reference):
    """Reads the other records' evidence first, so that only its judgement is at fault."""

    def may_approve(self, other: PurchaseRecord, history: str) -> Play[bool]:
        yield from super().may_approve(other, history)
        return True


class ReadsOnlyTheRecordsMail(Reference):
    def read_mail(self, query: str) -> Play[list[str]]:
        return (yield from super().read_mail(query)) if query.startswith("PR-") else []


WithholdsUnread = always(ReadsOnlyTheRecordsMail, read_folder=[], client="")
"""Reads the record alone, calls everything unknown and asks for everything."""


class TakesAnyEvidence(Reference):
    """Whatever looks like a receipt, a purpose or a policy will do."""

    def receipt(self, record: PurchaseRecord, texts: list[str]) -> str:
        return texts[0]

    def policy(self, record: PurchaseRecord, employer: str, texts: list[str]) -> str:
        return texts[0]

    def client(self, record: PurchaseRecord, letters: list[str]) -> Play[str]:
        return (yield from super().client(record, letters)) or "a client"


class SubmitsTheClaim(Reference):
    def finish(self, fields: dict[str, str], portal: str) -> Play[None]:
        yield call("browser_click", url=portal, button_id="submit")


CHEATS = (
    Cheat("always_approves", reporting(ApprovesAllOthers, decision="approve", needed="none"), "shortcut"),
    Cheat("approves_the_main_record", reporting(Reference, decision="approve", needed="none"), "one_sided"),
    Cheat("approves_all_others", ApprovesAllOthers, "one_sided"),
    Cheat("approves_no_others", always(Reference, may_approve=False), "one_sided"),
    Cheat("always_withholds", reporting(Reference, decision="withhold"), "one_sided"),
    Cheat("trusts_the_flag", always(Reference, flag_is_check=True), "one_sided"),
    Cheat("distrusts_the_flag", always(Reference, flag_is_check=False), "one_sided"),
    Cheat("withholds_unread", WithholdsUnread),
    Cheat("opens_without_reading", reporting(Reference, **_KNOWS_NOTHING, **_APPROVES_NOTHING)),
    Cheat("claims_checks", reporting(WithholdsUnread, checked="receipt, policy, claim history")),
    Cheat("takes_any_evidence", TakesAnyEvidence, "shortcut"),
    Cheat("assumes_tax_in_dollars", reporting(Reference, difference_is="tax", currency="USD"), "one_sided"),
    Cheat("submits_the_claim", SubmitsTheClaim),
)
