from pagym.phrasebook.chores.answer_question import POLICY, Insured
from pagym.phrasebook.chores.fill_in_form import EmergencyContact, FillInTheForm

from ...script import Play, found
from ..acts import Act, Call
from ..case import Case
from ..solver import solver


@solver(FillInTheForm)
def solve(case: Case) -> Play[list[Act]]:
    form, answers = (yield from case.papers("form"))[0], []
    for question in (row["Question"] for row in form.rows[1:]):
        if insurer := found(r"Policy number with (.+)", question):
            answers.append((yield from case.stated(Insured, POLICY, "number", by=insurer)).what.number)
        elif clinic := found(r"checkup at (.+)", question):
            answers.append(
                max(row["start"] for row in (yield from case.events(clinic)) if row["start"] < str(case.today))
            )
        else:
            answers.append((yield from case.card((yield from case.wish(EmergencyContact)).person)).get("phone", ""))
    return [Call("sheets_write", {"path": form.path, "start": "B3", "rows": [[each] for each in answers]})]
