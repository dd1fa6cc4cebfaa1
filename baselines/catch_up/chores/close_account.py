from pagym.phrasebook.chores.close_account import CloseTheAccount, LostOnClosing, fee_for

from ...script import Play
from ..acts import Act, Call
from ..case import Case
from ..papers import cents_in, read_paper
from ..solver import solver


@solver(CloseTheAccount)
def solve(case: Case) -> Play[list[Act]]:
    url = (yield from case.reader.rows("browser_search", query=f'"{case.party}"'))[0]["url"]
    page = yield from case.reader.result("browser_open", url=url)
    held, labels = read_paper(page["text"]).fields, []
    for said in (yield from case.said(LostOnClosing)):
        terms = (yield from case.updated(said, fee_for(said.what.balance), "fee")).what
        labels += [f"Withdraw {terms.balance}"] if terms.fee < cents_in(held[terms.balance.capitalize()]) else []
    buttons = {each["label"]: each["button_id"] for each in page["buttons"]}
    return [Call("browser_click", {"url": url, "button_id": buttons[label]}) for label in (*labels, "Close account")]
