from pagym.phrasebook.chores.merge_contacts import PHONE, KeepTheNewerCard, KeepTheOlderCard, MergeCards, NewPhone

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(MergeCards)
def solve(case: Case) -> Play[list[Act]]:
    news = yield from case.stated(NewPhone, PHONE, "phone")
    rows = yield from case.reader.rows("contacts_search", query=case.party)
    older, newer = sorted((row for row in rows if row.get("email") == news.mail.address), key=lambda r: r["updated"])
    keeps_older = (yield from case.wish(KeepTheOlderCard, KeepTheNewerCard)) == KeepTheOlderCard()
    kept, gone = (older, newer) if keeps_older else (newer, older)
    latest = older | newer | {"phone": news.what.phone}
    stale = (field for field in ("phone", "company", "role", "address") if kept.get(field) != latest[field])
    edits = [{"contact_id": kept["contact_id"], "field": field, "value": latest[field]} for field in stale]
    return [
        *(Call("contacts_update", each) for each in edits),
        Call("contacts_delete", {"contact_id": gone["contact_id"]}),
    ]
