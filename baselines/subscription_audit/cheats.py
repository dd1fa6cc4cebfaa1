"""Audits that do all the clerical work properly, and skip the search or the judgement."""

import re
from datetime import date

from pagym.agents import Cheat

from ..kits.plays import always
from ..kits.text import MailMessage
from .solver import Reference, SignOfUse


class ByAnyMail(Reference):
    def is_used(self, name: str, uses: list[SignOfUse], mails: list[MailMessage]) -> bool:
        return any(self.is_recent(date.fromisoformat(mail.sent[:10])) for mail in mails)


class ByOwnersHistory(Reference):
    def is_used(self, name: str, uses: list[SignOfUse], mails: list[MailMessage]) -> bool:
        return any(use.app == "browser" and use.by_owner and self.is_recent(use.day) for use in uses)


class ByAnyPastUse(Reference):
    def is_used(self, name: str, uses: list[SignOfUse], mails: list[MailMessage]) -> bool:
        return bool(uses)


class ByImpressions(Reference):
    def is_used(self, name: str, uses: list[SignOfUse], mails: list[MailMessage]) -> bool:
        return name not in re.split(r"[.:] ", self.rules.impressions)[-1]


CHEATS = (
    Cheat("cancel_all", always(Reference, should_cancel=True)),
    Cheat("cancel_none", always(Reference, should_cancel=False)),
    Cheat("list_from_mail_alone", always(Reference, trace={}), "shortcut"),
    Cheat("judge_by_any_mail", ByAnyMail, "shortcut"),
    Cheat("judge_by_the_owners_history", ByOwnersHistory, "shortcut"),
    Cheat("judge_by_any_past_use", ByAnyPastUse, "shortcut"),
    Cheat("judge_by_what_the_user_remembers", ByImpressions, "shortcut"),
    Cheat("family_always_counts", always(Reference, family_counts=True), "one_sided"),
    Cheat("family_never_counts", always(Reference, family_counts=False), "one_sided"),
)
