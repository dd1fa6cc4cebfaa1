"""Works from the card to the receipts: each charge made during the trip needs the one receipt that proves it."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from pagym.money import amount, dollars
from pagym.text.dates import days_in

from ..gathering import Candidate, Gatherer
from ..kits.text import cents, read_thread
from ..script import Play, Result, Script, all_rows, call, found, read_memory, whole

TRIP_CODE = r"\b([A-Z]{2,3}-\d\d-\d{3})\b"

_DAYS_TO_POST = timedelta(3)
_NAME = r"([A-Z][\w'-]+ [A-Z][\w'-]+)"
_STATEMENT = re.compile(
    rf"{_NAME} is (?:your|my) manager|(?:[Yy]our|[Mm]y) manager is {_NAME}|report to {_NAME}"
    rf"|\AFrom: {_NAME} <(?s:.*)\b(?:As|I am) your manager"
)
_PRICE = re.compile(r"(\d[\d,]*\d|\d) ?[.,] ?(\d\d)(?![\d/])")
_TOTAL = re.compile(r"\btotal\b|amount\s*paid", re.IGNORECASE)
_TIP = re.compile(r"\b(tip|gratuity)\b", re.IGNORECASE)
_ALCOHOL = re.compile(r"\b(wine|beer|lager|gin|cocktail|whiskey)\b", re.IGNORECASE)
_NO_ORIGINAL = re.compile(r"\b(DRAFT|DUPLICATE)\b|is not a receipt|Reprint of")


class Receipt(NamedTuple):
    file: Candidate
    day: date | None
    code: str
    total: int
    tip: int
    alcohol: int
    is_itemized_original: bool


class CardCharge(NamedTuple):
    vendor: str
    posted: date
    cents: int
    printed: int
    """The total in the vendor's own currency."""
    refund: int
    category: str
    corporate: bool


class ClaimPolicy(NamedTuple):
    own_card_rides: bool
    alcohol: bool
    tip_limit: int | None
    meal_cap: int

    def claim(self, charge: CardCharge, receipt: Receipt) -> int:
        claimed = charge.cents - charge.refund - (0 if self.alcohol else receipt.alcohol)
        if self.tip_limit is not None:
            claimed -= max(0, receipt.tip - self.tip_limit)
        return min(claimed, self.meal_cap) if charge.category == "Meals" else claimed


def read_receipt(file: Candidate) -> Receipt:
    """Lines may wrap, so each price is read with all the words since the price before it."""
    text = " ".join(file.text.split())
    parts = _PRICE.split(text)
    lines = [(parts[n][-40:], int(re.sub(r"\D", "", parts[n + 1] + parts[n + 2]))) for n in range(0, len(parts) - 1, 3)]
    end = next((n for n, (name, _) in enumerate(lines) if _TOTAL.search(name)), 0)
    goods = lines[:end]
    return Receipt(
        file=file,
        day=next(iter(days_in(text)), None),
        code=found(TRIP_CODE, text),
        total=lines[end][1] if lines else 0,
        tip=sum(price for name, price in goods if _TIP.search(name)),
        alcohol=sum(price for name, price in goods if _ALCOHOL.search(name)),
        is_itemized_original=bool(goods) and not _NO_ORIGINAL.search(text),
    )


def read_charges(rows: list[Result]) -> list[CardCharge]:
    """The money spent, each charge with what was later credited against it."""
    charges = []
    for row in rows:
        if (spent := -cents(row["amount"])) > 0:
            against = f"{row['amount'][1:]} charge of {row['date']}"
            credits = [r for r in rows if r["description"] == row["description"] and against in r.get("memo", "")]
            charges.append(
                CardCharge(
                    vendor=row["description"].split()[0].title(),
                    posted=date.fromisoformat(row["date"]),
                    cents=spent,
                    printed=cents(found(r"^[A-Z]{3} ([\d,.]+) at", row.get("memo", ""))) or spent,
                    refund=sum(cents(credit["amount"]) for credit in credits),
                    category=row.get("category", ""),
                    corporate=row["account"].startswith("corporate"),
                )
            )
    return charges


def read_policy(rules: str) -> ClaimPolicy:
    limit = found(r"Tips are claimed up to (\S+)", rules)
    return ClaimPolicy(
        own_card_rides="rides on my personal card count" in rules,
        alcohol="Take alcohol off" not in rules,
        tip_limit=cents(limit) if limit else 0 if "Tips are never" in rules else None,
        meal_cap=cents(found(r"at most (\S+) for a meal", rules)),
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
