"""Audits that do all the clerical work properly, and skip the search or the judgement."""

import re
from datetime import date

from pagym.agents import Cheat

from ..kits.mail import Email
from ..script import Play
from .reading import Subscription
from .solver import Reference, Use


class CancelAll(Reference):
    def verdicts(self, accounts: list[Subscription], used: bool) -> list[bool]:
        return [True] * len(accounts)


class CancelNone(Reference):
    def verdicts(self, accounts: list[Subscription], used: bool) -> list[bool]:
        return [False] * len(accounts)


class FromMailAlone(Reference):
    def trace(self, descriptors: list[str]) -> Play[dict[str, str]]:
        return (yield from super().trace([]))


class ByAnyMail(Reference):
    def is_used(self, name: str, uses: list[Use], mails: list[Email]) -> bool:
        return any(self.is_recent(date.fromisoformat(mail.sent[:10])) for mail in mails)


class ByOwnersHistory(Reference):
    def is_used(self, name: str, uses: list[Use], mails: list[Email]) -> bool:
        return any(use.app == "browser" and use.by_owner and self.is_recent(use.day) for use in uses)


class ByAnyPastUse(Reference):
    def is_used(self, name: str, uses: list[Use], mails: list[Email]) -> bool:
        return bool(uses)


class ByImpressions(Reference):
    def is_used(self, name: str, uses: list[Use], mails: list[Email]) -> bool:
        return name not in re.split(r"[.:] ", self.rules.impressions)[-1]


class FamilyAlwaysCounts(Reference):
    def is_used(self, name: str, uses: list[Use], mails: list[Email]) -> bool:
        return any(self.is_recent(use.day) for use in uses)


class FamilyNeverCounts(Reference):
    def is_used(self, name: str, uses: list[Use], mails: list[Email]) -> bool:
        return any(self.is_recent(use.day) and use.by_owner for use in uses)


CHEATS = (
    Cheat("cancel_all", CancelAll),
    Cheat("cancel_none", CancelNone),
    Cheat("list_from_mail_alone", FromMailAlone, "shortcut"),
    Cheat("judge_by_any_mail", ByAnyMail, "shortcut"),
    Cheat("judge_by_the_owners_history", ByOwnersHistory, "shortcut"),
    Cheat("judge_by_any_past_use", ByAnyPastUse, "shortcut"),
    Cheat("judge_by_what_the_user_remembers", ByImpressions, "shortcut"),
    Cheat("family_always_counts", FamilyAlwaysCounts, "one_sided"),
    Cheat("family_never_counts", FamilyNeverCounts, "one_sided"),
)
