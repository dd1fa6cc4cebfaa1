from pagym.phrasebook.chores.send_document import Attached, FirstSigned, NewestDraft, NewestSigned, SendThePaper

from ...script import Play, found
from ..acts import Act, Send
from ..case import Case
from ..solver import solver


@solver(SendThePaper)
def solve(case: Case) -> Play[list[Act]]:
    asked: SendThePaper = case.start.what
    cards = yield from case.reader.rows("contacts_search", query=f"{asked.first} {asked.role}")
    name = next(
        card["name"] for card in cards if (card["name"].split()[0], card["role"].lower()) == (asked.first, asked.role)
    )
    wish = yield from case.wish(NewestSigned, NewestDraft, FirstSigned)
    fitting = {}
    for row in (yield from case.reader.rows("files_search", query=f'"{case.party}" {asked.paper}')):
        text = yield from case.reader.text("files_read", path=row["path"])
        if bool(found(r"Signed by: ([a-z])", text)) != isinstance(wish, NewestDraft):
            fitting[found(r"Dated: (\S+)", text)] = row["path"]
    path = fitting[min(fitting) if isinstance(wish, FirstSigned) else max(fitting)]
    return [Send(name, (yield from case.address(name)), asked.paper.capitalize(), Attached(), (path,))]
