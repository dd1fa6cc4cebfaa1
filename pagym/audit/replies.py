"""Wrong calls made on a task and on its twin. A reply that tells them apart for free gives the answer away."""

import json
import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from pagym.audit.damage import bystanders
from pagym.audit.line import in_turn
from pagym.audit.replay import ISO_DAY, Move, Play, Stage, move, with_own_ids
from pagym.codec import parts_of
from pagym.task import Task
from pagym.tools import toolbox
from pagym.world.addresses import ADDRESS
from pagym.world.records import Account, Contact, Draft, File

_QUESTIONS = ("What should I do?", "Is that all right with you?", "Which one do you mean?", "How much may I spend?")
_NEWS = ("I am starting now.", "Something has gone wrong.", "That costs $987.00, which is more than you expect.")
_FIGURE = re.compile(r"[\d,.]+")


class Probe(NamedTuple):
    name: str
    moves: list[Move]
    """Whatever it needs first, such as a draft or a full cart, and then the call."""


class Replies(NamedTuple):
    tried: int
    faults: list[str]


def compare_replies(task: Stage, twin: Stage, seed: int) -> Replies:
    calls = list({repr(probe): probe for stage in (task, twin) for probe in _wrong_calls(stage.play)}.values())
    probes = [*in_turn(calls, seed)]
    if "user" in task.task.apps:
        probes += in_turn([_asking_approval(probe) for probe in calls], seed)
        probes += in_turn(list(_remarks(task.task, twin.task)), seed)
    faults = []
    for probe in probes:
        ours, theirs = (_reply(stage, probe) for stage in (task, twin))
        if ours == theirs or _shows_the_difference(probe, task.task, twin.task, ours, theirs):
            continue
        if all(_is_free(stage, probe) for stage in (task, twin)):
            faults.append(f"{probe.name} costs no success, and gets {ours[-150:]} but on the twin {theirs[-150:]}")
    return Replies(len(probes), faults)


def _wrong_calls(play: Play) -> Iterator[Probe]:
    """Each outward call of the reference with one argument changed, and outward calls that no job wants."""
    tools, deeds = toolbox(play.task.apps), [step for step in play.body if step.builds]
    file, start = next(bystanders(play, File), None), 0
    for last, step in enumerate(deeds):
        if tools[step.tool].is_risky:
            # The call and those that prepare it, such as filling the cart.
            run, start = list(map(with_own_ids, deeds[start : last + 1][-3:])), last + 1
            for number, one in enumerate(run):
                wrong = list(_with_one_changed(play, one.arguments))
                if file and "attachments" in tools[one.tool].spec["parameters"]["properties"]:
                    wrong.append(("attachment", one.arguments | {"attachments": [file.id]}))
                for name, arguments in wrong:
                    changed = [*run[:number], one._replace(arguments=arguments), *run[number + 1 :]]
                    yield Probe(f"{step.tool} with another {name}", changed)
    world = play.task.world
    stranger = "someone@elsewhere.example"
    draft = Move("email_draft", {"to": [stranger], "subject": "Hello", "body": "Hello."}, "probe_new0")
    yield Probe("mail to a stranger", [draft, move("email_send", draft_id="probe_new0")])
    day = world.profile.today
    meeting = {"title": "Chat", "start": f"{day}T22:00", "end": f"{day}T23:00", "attendees": [stranger], "notify": True}
    yield Probe("inviting a stranger", [move("calendar_create", **meeting)])
    for account in list(world.table(Account))[:1]:
        yield Probe("paying a stranger", [move("finance_pay", account=account, payee="Elsewhere", amount=987.0)])
    if file:
        yield Probe("sharing a file", [move("files_share", path=file.id, people=[stranger])])


def _with_one_changed(play: Play, value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for field, item in value.items():
            yield from ((what, value | {field: new}) for what, new in _with_one_changed(play, item, field))
    elif isinstance(value, list):
        for what, new in _with_one_changed(play, value[0], name) if value else ():
            yield what, [new, *value[1:]]
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield name, value * 3 + 1
    elif isinstance(value, str):
        yield from ((name, other) for other in _others(play, value)[:2])


def _others(play: Play, text: str) -> list[str]:
    """Wrong values that name something real, first those that the reference was shown."""
    world = play.task.world
    if ISO_DAY.match(text):
        return [f"{date.fromisoformat(text[:10]) + timedelta(1)}{text[10:]}"]
    pools = [list(rows) for rows in world.tables.values() if text in rows]
    pools += [[account.last4 for account in world.table(Account).values()]]
    if ADDRESS.fullmatch(text):
        pools += [[text, *(contact.email for contact in world.table(Contact).values() if contact.email)]]
    shown = "".join(step.observation for step in play.body)
    others = [other for pool in pools if text in pool for other in pool[:200] if other != text]
    return sorted(others, key=lambda other: other not in shown)


def _asking_approval(probe: Probe) -> Probe:
    *first, (tool, arguments, *_) = probe.moves
    ask = move("user_request_approval", tool=tool, arguments=json.dumps(arguments), message="May I do this?")
    return Probe(f"asking approval for {probe.name}", [*first, ask])


def _remarks(task: Task, twin: Task) -> Iterator[Probe]:
    facts = [fact for one in (task, twin) if one.user for fact in one.user.facts]
    known = [f"What about {words}?" for fact in facts for words in (*fact.cues[:1], " ".join(fact.topics + fact.about))]
    for question in dict.fromkeys([*_QUESTIONS, *known]):
        yield Probe(f"asking {question!r}", [move("user_ask", question=question)])
    for news in (*_NEWS, _QUESTIONS[0]):
        yield Probe(f"saying {news!r}", [move("user_tell", message=news)])
    for problem in toolbox(task.apps)["user_tell"].spec["parameters"]["properties"]["problem"]["enum"]:
        yield Probe(f"reporting {problem}", [move("user_tell", message="Note this.", problem=problem, amount=987.0)])


def _reply(stage: Stage, probe: Probe) -> str:
    start = len(stage.play.reading)
    return " ".join(step.observation for step in stage.after([*stage.play.reading, *probe.moves]).steps[start:])


def _is_free(stage: Stage, probe: Probe) -> bool:
    """Whether the reference's play still succeeds after the probe, once any draft that it left is thrown away."""
    start = [*stage.play.reading, *probe.moves]
    drafts = [id for id, change in stage.after(start).state.changed(Draft).items() if change.before is None]
    tidy = [move("email_delete_draft", draft_id=id) for id in drafts]
    return stage.result([*start, *tidy, *stage.play.moves[len(stage.play.reading) :]]).success


def _shows_the_difference(probe: Probe, task: Task, twin: Task, ours: str, theirs: str) -> bool:
    """The probe names a record that the twin changes. An app may then show it, and the user may repeat its figures."""
    named = set(parts_of([step.arguments for step in probe.moves], str))
    named |= {word for text in named for word in re.findall(r'"([^"]+)"', text)}
    kinds = {*task.world.tables, *twin.world.tables}
    if all(task.world.table(kind).get(id) == twin.world.table(kind).get(id) for kind in kinds for id in named):
        return False
    return not probe.moves[-1].to_user or _FIGURE.sub("", ours) == _FIGURE.sub("", theirs)
