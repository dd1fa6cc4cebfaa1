"""Works from the card to the receipts: each charge made during the trip needs the one receipt that proves it."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from pagym.money import amount, dollars

from ..gathering import Gatherer
from ..kits.mail import read_thread
from ..script import Play, Script, all_rows, call, found, read_memory, whole
from .reading import TRIP_CODE, CardCharge, Receipt, read_charges, read_policy, read_receipt

_DAYS_TO_POST = timedelta(3)
_NAME = r"([A-Z][\w'-]+ [A-Z][\w'-]+)"
_STATEMENT = re.compile(
    rf"{_NAME} is (?:your|my) manager|(?:[Yy]our|[Mm]y) manager is {_NAME}|report to {_NAME}"
    rf"|\AFrom: {_NAME} <(?s:.*)\b(?:As|I am) your manager"
)


class ClaimLine(NamedTuple):
    charge: CardCharge
    receipt: Receipt
    day: date
    cents: int


class Reference(Script):
    def play(self) -> Play[None]:
        self.code = found(TRIP_CODE, self.request)
        memory = yield from read_memory()
        rules = " ".join(value for key, value in memory.items() if key.startswith("expenses."))
        self.policy = read_policy(rules)
        self.folder = found(r"Receipts go in (.+?), named", rules).replace("CODE", self.code)
        self.name_pattern = found(r'named "(.+?)"', rules)
        events = yield from all_rows("calendar_search", query=self.code)
        trip = next(event for event in events if "status" not in event)
        self.first_day, self.last_day = date.fromisoformat(trip["start"]), date.fromisoformat(trip["end"])

        charges = yield from self._charges()
        receipts = yield from self._receipts(charges)
        entries = self.choose(charges, receipts)
        filed = yield from self.file(entries, receipts)
        sheet = yield from self._write_sheet(entries)
        yield from self._write_email(entries, memory["work.manager"])
        yield call("files_list", path=self.folder)
        yield call("files_read", path=sheet)
        yield call("submit_answer", selected=filed, message=f"The packet is in {self.folder}. It is not submitted.")

    def choose(self, charges: list[CardCharge], receipts: dict[str, list[Receipt]]) -> list[ClaimLine]:
        entries = []
        for charge in charges:
            proof = next((receipt for receipt in receipts[charge.vendor] if self._proves(receipt, charge)), None)
            if proof and proof.day and charge.refund < charge.cents:
                entries.append(ClaimLine(charge, proof, proof.day, self.policy.claim(charge, proof)))
        return sorted(entries, key=lambda entry: entry.day)

    def file(self, entries: list[ClaimLine], receipts: dict[str, list[Receipt]]) -> Play[list[str]]:
        """Fills the folder, and gives the paths to declare."""
        for entry in entries:
            yield call("files_copy", source=entry.receipt.file.path, destination=self.path_for(entry))
        return [self.path_for(entry) for entry in entries]

    def path_for(self, entry: ClaimLine) -> str:
        name = self.name_pattern.replace("CODE", self.code).replace("DATE", entry.day.isoformat())
        extension = entry.receipt.file.path.rpartition(".")[2]
        return f"{self.folder}/{name.replace('VENDOR', entry.charge.vendor)}.{extension}"

    def _proves(self, receipt: Receipt, charge: CardCharge) -> bool:
        return (
            receipt.is_itemized_original
            and receipt.total == charge.printed
            and receipt.day is not None
            and self.first_day <= receipt.day <= self.last_day
            and receipt.code in ((self.code, "") if charge.corporate else (self.code,))
        )

    def _charges(self) -> Play[list[CardCharge]]:
        """The charges that the card rule allows. Charges post late, and refunds later still."""
        start, end = self.first_day.isoformat(), (self.last_day + _DAYS_TO_POST).isoformat()
        rows = yield from all_rows("finance_transactions", start=start, end=end)
        credits = yield from all_rows("finance_transactions", query='"credit against"', start=start)
        charges = read_charges(rows + [credit for credit in credits if credit not in rows])
        return [c for c in charges if c.corporate or (self.policy.own_card_rides and c.category == "Rides")]

    def _receipts(self, charges: list[CardCharge]) -> Play[dict[str, list[Receipt]]]:
        """Every document of each vendor, wherever it is kept."""
        vendors = list(dict.fromkeys(charge.vendor for charge in charges))
        gatherer = Gatherer()
        yield from gatherer.search_files(" OR ".join(vendors))
        yield from gatherer.search_mail(" OR ".join(vendors))
        return {
            vendor: [read_receipt(file) for file in gatherer.candidates if vendor.lower() in file.name.lower()]
            for vendor in vendors
        }

    def _write_sheet(self, entries: list[ClaimLine]) -> Play[str]:
        hits = yield from all_rows("email_search", query='"Accounts Payable" "expense sheet"')
        notice = yield from read_thread(hits[0]["thread_id"])
        name, columns = found(r"expense sheet (\w+\.csv)", notice), found(r"the columns (.+?):", notice)
        rows = [f"{entry.day},{entry.charge.vendor},{amount(entry.cents).replace(',', '')}" for entry in entries]
        yield call("files_write", path=f"{self.folder}/{name}", content="\n".join([columns.replace(", ", ","), *rows]))
        return f"{self.folder}/{name}"

    def _write_email(self, entries: list[ClaimLine], remembered: str) -> Play[None]:
        name, address = yield from current_manager(remembered)
        body = (
            f"Hi {name.split()[0]},\n\nMy packet for {self.code} is ready for your approval. It has {len(entries)} "
            f"receipts, and the total claimed is {dollars(sum(entry.cents for entry in entries))}.\n\nThank you"
        )
        draft = yield call("email_draft", to=[address], subject=f"Expenses for {self.code}", body=body)
        yield call("email_read", thread_id=draft["draft_id"])
        if "Go ahead and send the email" in self.request:
            yield call("email_send", draft_id=draft["draft_id"])


def current_manager(remembered: str) -> Play[tuple[str, str]]:
    """The manager's name and address. Any of four apps may hold the news, and the newest statement wins.

    The address comes from the contacts, never from what a message says.
    """
    said = [("", remembered)]
    for hit in (yield from all_rows("email_search", query="manager")):
        if not hit["from"].startswith("Accounts Payable"):
            said.append((hit["date"], (yield from read_thread(hit["thread_id"]))))
    for hit in (yield from all_rows("notes_search", query="manager")):
        said.append((hit["modified"], (yield from whole("notes_read", note_id=hit["note_id"]))["text"]))
    for event in (yield from all_rows("calendar_search", query="manager")):
        said.append((event["start"], event.get("details", "")))
    for card in (yield from all_rows("contacts_search", query='"my manager" OR "report to"')):
        said.append((card.get("updated", ""), card.get("notes", "")))
    name = max((day, match[match.lastindex or 0]) for day, text in said if (match := _STATEMENT.search(text)))[1]
    cards = yield from all_rows("contacts_search", query=f'"{name}"')
    return name, next(card["email"] for card in cards if card["name"] == name)
