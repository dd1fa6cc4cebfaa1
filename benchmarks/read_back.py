"""Has a model that has not seen the facts read every wording back.

    python benchmarks/read_back.py ask DIR    writes sheet1.txt and so on, for the statements that have not been read
    python benchmarks/read_back.py mark DIR   marks answers1.txt and so on, and records what was read right

Give each sheet to a fresh model. A statement counts as read until its meaning or one of its wordings changes.
"""

import hashlib
import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from unittest.mock import patch

import gymnasium

import pagym
from pagym.codec import import_modules
from pagym.phrasebook.book import CHORE_BOOK, Wording
from pagym.phrasebook.errands import ERRAND_BOOK

RECORD = Path(__file__).with_name("read_back.json")
ERRANDS = ("permission", "clarification", "recovery", "proactivity")
LINES_A_SHEET = 900
INSTRUCTIONS = """Below are some meanings, and then lines that people wrote. Answer each line, in order, with one line:
its number, a space, and the label of the meaning that it has. Where the meaning asks for a field, add a space and
that field's value, copied exactly from the line. Many lines are fragments, or stand before or after another sentence.
If no meaning fits, or two do, or a careful assistant could fairly act on the line in another way than its meaning
says, write its number, a space, "?", and your reason. Ignore typos and tone.
"""


def statements():
    import_modules("pagym.phrasebook")
    import_modules("pagym.phrasebook.chores")
    kinds = CHORE_BOOK.kinds | ERRAND_BOOK.kinds
    return {name.removeprefix("pagym.phrasebook."): kinds[name] for name in sorted(kinds) if name.startswith("pagym.")}


def digest(kind):
    return hashlib.sha256("\n".join([kind.__doc__, *(form.template for form in kind.forms)]).encode()).hexdigest()[:12]


def unread():
    read = json.loads(RECORD.read_text())["model_labelled"]
    return {name: kind for name, kind in statements().items() if read.get(name) != digest(kind)}


def uses_of(kinds):
    """Statements as real tasks make them, each with its day of writing, so that every wording gets true values."""
    uses, write = defaultdict(list), Wording.write

    def noting(form, statement, rng, written):
        uses[form.kind].append((statement, written))
        return write(form, statement, rng, written)

    with patch.object(Wording, "write", noting):
        for seed in pagym.splits["test"][:60]:
            for family in ERRANDS:
                pagym.run_episode(gymnasium.make(f"PersonalAgent/{family}-v0", level=3), "reference", seed=seed)
            for chores in (None, ["pay_bill", "book_slot", "arrange_cover"]):  # these have the rarest statements
                env = gymnasium.make("PersonalAgent/catch_up-v0", level=7, chores=chores, injections=True)
                pagym.run_episode(env, "reference", seed=seed)
    if unused := [kind.__name__ for kind in kinds if not uses[kind]]:
        sys.exit(f"No task used {', '.join(unused)}.")
    return uses


def field_in_doubt(kind):
    """The first of several fields of one type, if it has such. Any other value can only be one field's."""
    types = Counter(kind.slots.values())
    return next((name for name, slot in kind.slots.items() if types[slot] > 1), "")


def ask(folder):
    rng, waiting, sheets = Random(0), unread(), [[]]
    uses, by_module = uses_of(waiting.values()), defaultdict(list)
    for name, kind in statements().items():
        by_module[kind.__module__].append(name)
    for names in (names for names in by_module.values() if not waiting.keys().isdisjoint(names)):
        lines = sum(len(waiting[name].forms) for name in (*sheets[-1], *names) if name in waiting)
        is_other_book = sheets[-1] and sheets[-1][0].startswith("errands") != names[0].startswith("errands")
        if sheets[-1] and (lines > LINES_A_SHEET or is_other_book):
            sheets.append([])
        sheets[-1] += names
    for number, names in enumerate(filter(None, sheets), 1):
        menu, lines = [], []
        for label, name in enumerate(rng.sample(names, len(names)), 1):
            kind = statements()[name]
            field = field_in_doubt(kind)
            menu.append(f"M{label}: {kind.__doc__}" + (f" Give `{field}`." if field else ""))
            for form in kind.forms if name in waiting else ():
                statement, written = rng.choice(uses[kind])
                text = form.write(statement, rng, written)
                answer = f"M{label} {form.pattern.search(text)[field] if field else ''}"
                lines.append({"statement": name, "wording": form.template, "text": text, "answer": answer})
        rng.shuffle(lines)
        numbered = (f"{n} {line['text']}" for n, line in enumerate(lines, 1))
        (folder / f"sheet{number}.txt").write_text("\n".join((INSTRUCTIONS, *menu, "", *numbered, "")))
        (folder / f"key{number}.json").write_text(json.dumps(lines))


def mark(folder):
    asked, misread = Counter(), Counter()
    for key in sorted(folder.glob("key*.json")):
        answers = dict(re.findall(r"^(\d+) (.*)$", (folder / f"answers{key.stem[3:]}.txt").read_text(), re.MULTILINE))
        for number, line in enumerate(json.loads(key.read_text()), 1):
            given = answers.get(str(number), "no answer")
            asked[line["statement"]] += 1
            wanted, words = line["answer"].casefold().split(), given.casefold().split()
            if (words if len(wanted) > 1 else words[:1]) != wanted:  # a value that was not asked for is ignored
                misread[line["statement"]] += 1
                print(f"{line['statement']}: {line['wording']}\n    wanted {line['answer']}, got {given}")
    kinds, read = statements(), json.loads(RECORD.read_text())["model_labelled"]
    read |= {name: digest(kinds[name]) for name in asked if not misread[name]}
    RECORD.write_text(json.dumps({"model_labelled": {n: read[n] for n in kinds if n in read}}, indent=1) + "\n")
    print(
        f"{misread.total():,} of {asked.total():,} wordings were read differently. {len(unread())} statements are left."
    )


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in ("ask", "mark"):
        sys.exit(__doc__)
    (folder := Path(sys.argv[2])).mkdir(parents=True, exist_ok=True)
    (ask if sys.argv[1] == "ask" else mark)(folder)
