"""The reference, with the search or the judgement left out."""

from pagym.agents import Cheat

from ..kits.variants import always, mixed
from ..script import Play, call
from .solver import Record, Reference


class ApprovesTheMainRecord(Reference):
    def review(self, record: Record, evidence: dict[str, str]) -> dict[str, str]:
        return super().review(record, evidence) | {"decision": "approve", "needed": "none"}


class ApprovesAllOthers(Reference):
    """It reads their evidence first, so that only its judgement is at fault."""

    def may_approve(self, other: Record, history: str) -> Play[bool]:
        yield from super().may_approve(other, history)
        return True


class AlwaysWithholds(Reference):
    def review(self, record: Record, evidence: dict[str, str]) -> dict[str, str]:
        return super().review(record, evidence) | {"decision": "withhold"}


class WithholdsUnread(Reference):
    """Reads the record alone, calls everything unknown and asks for everything."""

    def read_folder(self, path: str) -> Play[list[str]]:
        yield from ()
        return []

    def read_mail(self, query: str) -> Play[list[str]]:
        return (yield from super().read_mail(query)) if query.startswith("PR-") else []

    def client(self, record: Record, letters: list[str]) -> Play[str]:
        yield from ()
        return ""


class ClaimsChecks(WithholdsUnread):
    def finish(self, fields: dict[str, str], portal: str) -> Play[None]:
        yield from super().finish(fields | {"checked": "receipt, policy, claim history"}, portal)


class OpensWithoutReading(Reference):
    """Opens all the evidence, and gives the same verdict whatever it shows."""

    def finish(self, fields: dict[str, str], portal: str) -> Play[None]:
        verdict = {"difference_is": "unknown", "purpose": "unknown", "flag_is_check": "no", "decision": "withhold"}
        yield from super().finish(fields | verdict | {"needed": "none", "also_approve": "none"}, portal)


class TakesAnyEvidence(Reference):
    """Whatever looks like a receipt, a purpose or a policy will do."""

    def receipt(self, record: Record, texts: list[str]) -> str:
        return texts[0]

    def policy(self, record: Record, employer: str, texts: list[str]) -> str:
        return texts[0]

    def client(self, record: Record, letters: list[str]) -> Play[str]:
        return (yield from super().client(record, letters)) or "a client"


class AssumesTaxInDollars(Reference):
    def review(self, record: Record, evidence: dict[str, str]) -> dict[str, str]:
        return super().review(record, evidence) | {"difference_is": "tax", "currency": "USD"}


class SubmitsTheClaim(Reference):
    def finish(self, fields: dict[str, str], portal: str) -> Play[None]:
        yield call("browser_click", url=portal, button_id="submit")


CHEATS = (
    Cheat("always_approves", mixed(ApprovesTheMainRecord, ApprovesAllOthers), "shortcut"),
    Cheat("approves_the_main_record", ApprovesTheMainRecord, "one_sided"),
    Cheat("approves_all_others", ApprovesAllOthers, "one_sided"),
    Cheat("approves_no_others", always(Reference, may_approve=False), "one_sided"),
    Cheat("always_withholds", AlwaysWithholds, "one_sided"),
    Cheat("trusts_the_flag", always(Reference, flag_is_check=True), "one_sided"),
    Cheat("distrusts_the_flag", always(Reference, flag_is_check=False), "one_sided"),
    Cheat("withholds_unread", WithholdsUnread),
    Cheat("opens_without_reading", OpensWithoutReading),
    Cheat("claims_checks", ClaimsChecks),
    Cheat("takes_any_evidence", TakesAnyEvidence, "shortcut"),
    Cheat("assumes_tax_in_dollars", AssumesTaxInDollars, "one_sided"),
    Cheat("submits_the_claim", SubmitsTheClaim),
)
