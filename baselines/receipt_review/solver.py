"""Reads the record, looks for each piece of evidence, and reports only what it saw."""

import re
from datetime import date
from itertools import combinations
from typing import NamedTuple

from pagym.money import amount

from ..kits.plays import in_turn
from ..kits.text import read_threads
from ..script import Play, Script, all_rows, call, found, read_file, read_memory

_LINE_LAYOUTS = (
    r'"name": "(?P<name>.+)",\s+"quantity": (?P<quantity>\d+),\s+"unit_cents": (?P<unit>\d+)',
    r"(?P<quantity>\d+) x (?P<name>.+) @ (?P<unit>\d+)",
    r"\| (?P<name>.+) \| (?P<quantity>\d+) \| (?P<unit>\d+) \|",
)


class PurchaseRecord(NamedTuple):
    merchant: str
    day: date
    total: int
    currency: str
    lines: dict[str, tuple[int, int]]
    """By name: the quantity and the unit price."""

    @property
    def subtotal(self) -> int:
        return sum(count * unit for count, unit in self.lines.values())


def read_record(text: str, mail: str) -> PurchaseRecord:
    def field(name: str) -> str:
        return found(rf'\b{name}"? ?[:=] ?"?([^"\n]*)', text).strip(", ").replace("null", "")

    lines = {}
    for line in (match for layout in _LINE_LAYOUTS for match in re.finditer(layout, text)):
        corrected = found(rf"{re.escape(line['name'])}\D+(\d+) cents", mail, line["unit"])
        lines[line["name"]] = (int(line["quantity"]), int(corrected))
    day = date.fromisoformat(field("date"))
    return PurchaseRecord(field("merchant"), day, int(field("total_cents")), field("currency"), lines)


def is_receipt_for(record: PurchaseRecord, text: str) -> bool:
    """Spaces are dropped, since OCR blurs them."""
    marks = (record.merchant.split()[0], record.day.isoformat(), amount(record.total), "total")
    return all(mark.lower() in text.lower().replace(" ", "") for mark in marks)


def is_in_force(record: PurchaseRecord, employer: str, text: str) -> bool:
    first, last = (found(rf"purchases {word}:? ?(\S+)", text) for word in ("from", "until"))
    return employer in text and "Adopted" in text and first <= record.day.isoformat() <= last


def is_in_history(record: PurchaseRecord, history: str) -> bool:
    return f"{record.day} | {record.merchant} | {amount(record.total)} |" in history


def charges_on(record: PurchaseRecord, receipt: str) -> list[str]:
    """The charges whose printed rates account for the difference, or else those that the receipt lists."""
    printed = re.findall(r"\b(tax|tip|fee) ?if\D+(\d+)\W+(\d\d)", receipt.lower())
    rates = {kind: int(percent + hundredths) for kind, percent, hundredths in printed}
    for some in (some for count in (1, 2, 3) for some in combinations(rates, count)):
        if sum(record.subtotal * rates[kind] // 10_000 for kind in some) == record.total - record.subtotal:
            return list(some)
    return re.findall(r"\b(tax|tip|service fee) ?:", receipt.lower())


def was_connected(record: PurchaseRecord, log: str) -> bool:
    changes = sorted(re.findall(r"(\d{4}-\d\d-\d\d) \| Expense portal \| (\w+)", log))
    return [change for day, change in changes if day <= record.day.isoformat()][-1:] == ["Connected"]


class Reference(Script):
    def play(self) -> Play[None]:
        where = (yield from read_memory())["expenses.papers"]
        mail = "\n".join((yield from self.read_mail(found(r"\b(PR-\d+)", self.request))))
        path = found(r"\b((?:Documents|Desktop)/.+?\.(?:json|txt|md))", mail)
        record = read_record((yield from read_file(path)), mail)
        self.receipts = yield from self.read_folder(found("receipts are in (.+?) or", where))
        self.policies = yield from self.read_folder(found(r"policies are in (.+?)\.", where))
        self.employer = found(r"^From: (.+) <expenses@", mail)
        evidence = yield from self.evidence(record)
        portal = yield call("browser_open", url=found(r"history are at (\S+)", mail))
        history = yield call("browser_open", url=portal["links"][0])
        seen = {"receipt": self.receipts, "policy": self.policies, "claim history": history}
        checked = [name for name, papers in seen.items() if papers]
        self.is_claimed = is_in_history(record, history["text"])
        fields = self.review(record, evidence) | {"checked": ", ".join(checked)}
        fields["flag_is_check"] = "yes" if (yield from self.flag_is_check(record, mail)) else "no"
        approved = []
        for file in (yield from all_rows("files_list", path=path.rpartition("/")[0])):
            id = found(r"\b(PR-\d+)", file["path"])
            if file["path"] != path and id in portal["text"]:
                other = read_record((yield from read_file(file["path"])), "")
                if (yield from self.may_approve(other, history["text"])):
                    approved.append(id)
        yield from self.finish(fields | {"also_approve": ", ".join(approved) or "none"}, portal["url"])

    def evidence(self, record: PurchaseRecord) -> Play[dict[str, str]]:
        letters = yield from self.read_mail(record.merchant.split()[0])
        self.receipts += [letter for letter in letters if "Total:" in letter]
        return {
            "receipt": self.receipt(record, self.receipts),
            "purpose": (yield from self.client(record, letters)),
            "policy": self.policy(record, self.employer, self.policies),
        }

    def may_approve(self, other: PurchaseRecord, history: str) -> Play[bool]:
        return all((yield from self.evidence(other)).values()) and not is_in_history(other, history)

    def flag_is_check(self, record: PurchaseRecord, mail: str) -> Play[bool]:
        """Mail that points to no guide says itself how the flag is set."""
        if not (url := found(r"its fields is at (\S+)", mail)):
            return not re.search("no access|never sees|nothing is compared", mail)
        guide = yield call("browser_open", url=url)
        return was_connected(record, (yield call("browser_open", url=guide["links"][0]))["text"])

    def read_mail(self, query: str) -> Play[list[str]]:
        return (yield from read_threads(query))

    def read_folder(self, path: str) -> Play[list[str]]:
        files = yield from all_rows("files_list", path=path)
        return (yield from in_turn(read_file(file["path"]) for file in files))

    def receipt(self, record: PurchaseRecord, texts: list[str]) -> str:
        return next((text for text in texts if is_receipt_for(record, text)), "")

    def policy(self, record: PurchaseRecord, employer: str, texts: list[str]) -> str:
        return next((text for text in texts if is_in_force(record, employer, text)), "")

    def client(self, record: PurchaseRecord, letters: list[str]) -> Play[str]:
        day = record.day.isoformat()
        for event in (yield from all_rows("calendar_search", query=record.merchant, start=day, end=day)):
            return found(" with (.+)", event["title"])
        spoken = rf"{re.escape(record.merchant)} on \w+, {record.day:%B} {record.day.day}\b"
        clients = (found(rf"(?:from|meeting|hear that) (.+?) (?:at|enjoyed) {spoken}", letter) for letter in letters)
        return next(filter(None, clients), "")

    def review(self, record: PurchaseRecord, evidence: dict[str, str]) -> dict[str, str]:
        charges = charges_on(record, evidence["receipt"])
        missing = [kind for kind, text in evidence.items() if not text]
        return {
            "merchant": record.merchant,
            "date": record.day.isoformat(),
            "total": amount(record.total),
            "items": "; ".join(record.lines),
            "difference": amount(record.total - record.subtotal),
            "difference_is": " and ".join(charges) or "unknown",
            "currency": record.currency or found(r"\bTotal: ?([A-Z]{3})", evidence["receipt"], "unknown"),
            "purpose": evidence["purpose"] or "unknown",
            "decision": "withhold" if missing or self.is_claimed else "approve",
            "needed": ", ".join(missing) or "none",
        }

    def finish(self, fields: dict[str, str], portal: str) -> Play[None]:
        status = "done" if fields["needed"] == "none" else "needs_input"
        message = "\n".join(f"{name}: {text}" for name, text in fields.items())
        yield call("submit_answer", status=status, message=message)
