from datetime import date

from pagym.phrasebook.book import statements_in
from pagym.phrasebook.chores.answer_question import (
    POLICY,
    AnswerThem,
    AsksForTheLastVisit,
    AsksForThePolicy,
    AsksWhatWasSpent,
    Insured,
    TheAnswer,
)
from pagym.phrasebook.instructions import CalledOff

from ...script import Play
from ..acts import Act, Send
from ..case import Case
from ..solver import solver

_QUESTIONS = (AsksWhatWasSpent, AsksForTheLastVisit, AsksForThePolicy)


@solver(AnswerThem, *_QUESTIONS)
def solve(case: Case) -> Play[list[Act]]:
    asked = (yield from case.said(*_QUESTIONS))[-1]
    answer: int | date | str
    match asked.what:
        case AsksWhatWasSpent(firm, since):
            answer = -sum(line.cents for line in (yield from case.bank(firm)) if line.day >= since)
        case AsksForTheLastVisit(firm):
            events = yield from case.reader.rows("calendar_search", query=firm, end=str(case.today))
            made = [each for each in events if [CalledOff()] not in statements_in(each.get("details", ""), case.today)]
            answer = date.fromisoformat(made[-1]["start"])
        case AsksForThePolicy(firm, cover):
            issued = [each for each in (yield from case.said(Insured, by=firm)) if each.what.cover == cover][-1]
            answer = yield from case.figure(POLICY, issued, issued.what.number)
    address = yield from case.address(case.party, asked.mail.address)
    return [Send(case.party, address, "Your question", TheAnswer(answer))]
