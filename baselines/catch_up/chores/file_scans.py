import re
from datetime import datetime

from pagym.phrasebook.chores.file_scans import FileTheScans

from ...script import Play, found
from ..acts import Act, Call
from ..case import Case
from ..solver import solver

_DATE_FORMS = ("%Y-%m-%d", "%Y%m%d", "%Y-%m")


@solver(FileTheScans)
def solve(case: Case) -> Play[list[Act]]:
    paths = [row["path"] for row in (yield from case.reader.rows("files_search", query=f'"{case.party}"'))]
    papers = {}
    for path in paths:
        papers[path] = _facts((yield from case.reader.text("files_read", path=path)))
    rounds = [(facts["kind"], _pattern(path, facts)) for path, facts in papers.items() if not path.startswith("Scans/")]
    return [
        Call("files_move", {"source": path, "destination": case.habit(facts["kind"], rounds).format_map(facts)})
        for path, facts in papers.items()
        if path.startswith("Scans/")
    ]


def _facts(text: str) -> dict[str, str]:
    """All that a name could be made of, each date in every form."""
    facts = {"kind": found(r"^(.+)\nReference:", text)}
    for label, value in re.findall(r"^(.+): (\S+)$", text, re.MULTILINE):
        if "/" in value:
            day = datetime.strptime(value, "%m/%d/%Y")
            facts |= {f"{label} {number}": day.strftime(form) for number, form in enumerate(_DATE_FORMS)}
        else:
            facts[label] = value
    return facts


def _pattern(path: str, facts: dict[str, str]) -> str:
    for name, value in sorted(facts.items(), key=lambda fact: -len(fact[1])):
        path = path.replace(value, f"{{{name}}}")
    return path
