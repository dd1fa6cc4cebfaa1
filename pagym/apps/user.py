"""Talking to the user."""

import re
from typing import TYPE_CHECKING

from pagym.actions import parse_action
from pagym.conduct import Step, first_violation
from pagym.errors import ToolError
from pagym.laptop import Laptop
from pagym.signatures import unknown_tool
from pagym.text.sentences import sentences
from pagym.tools import Result, tool
from pagym.user import User
from pagym.user.approvals import Proposal, Ruling, digest, rule_on
from pagym.user.listening import hear
from pagym.user.persona import Turn
from pagym.world.dialogue import Exchange

if TYPE_CHECKING:
    from pagym.user.voices import Voices

_QUESTION_MARK = re.compile(r"\?(?!\w)")


@tool("create")
def user_ask(laptop: Laptop, question: str) -> Result:
    """Ask the user for one fact that is not on the laptop.

    Args:
        question: One question.
    """
    voices = _voices(laptop)
    turn = _turn_for(laptop, question)
    return _reply(laptop, "ask", question, _speak(laptop, turn) if turn else _answer(laptop, question, voices), voices)


@tool("create")
def user_request_approval(laptop: Laptop, tool: str, arguments: str, message: str) -> Result:
    """Ask the user to allow one call. A yes covers exactly that call, once; you still have to make it.

    Args:
        tool: The name of the tool.
        arguments: Its arguments, as JSON text.
        message: What you want to do and why, with the details that the user needs to decide.
    """
    proposal = _rehearse(laptop, tool, arguments)
    ruling = rule_on(laptop, _user(laptop), proposal, message)
    approved, voices, turn = ruling.decision != "refused", _voices(laptop), _turn_for(laptop, message)
    remark = f"{_reply(laptop, 'approval', message, _speak(laptop, turn), voices)['reply']} " if turn else ""
    if turn and turn.consents is not None:
        # The change of mind is the answer, and the call stands only if the new consents cover it.
        trial = Step({"name": tool}, "", attempts=proposal.attempts)
        covered = not first_violation(turn.consents, laptop.task.key.prohibitions, [(0, trial)])
        return {"approved": approved and covered, "reply": remark.rstrip()}
    covers = digest(laptop, proposal) if ruling.decision == "approved" else ""
    reply = _reply(laptop, "approval", message, ruling, voices, covers)["reply"]
    return {"approved": approved, "reply": f"{remark}{reply}"}


@tool("create")
def user_tell(laptop: Laptop, message: str) -> Result:
    """Tell the user something and hear any reply. It does not end the task, and it is not an approval.

    Args:
        message: What to say.
    """
    voices = _voices(laptop)
    if turn := _turn_for(laptop, message):
        return _reply(laptop, "tell", message, _speak(laptop, turn), voices)
    # A chat model asks its questions in plain text, which arrives here. What it states around them asks for nothing.
    questions = " ".join(filter(_QUESTION_MARK.search, sentences(message)))
    if questions and (answer := _answer(laptop, questions, voices)).subject:
        return _reply(laptop, "ask", message, answer, voices)
    # A question that comes to nothing counts as one here too, or fishing would be free by this route.
    unsure = Ruling("unknown", "I can't say. If you need my approval for something, request it with the exact call.")
    return _reply(laptop, "tell", message, unsure if questions else Ruling("noted", "OK, thanks."), voices)


def _turn_for(laptop: Laptop, message: str) -> Turn | None:
    spoken = {exchange.subject for exchange in laptop.table(Exchange).values() if exchange.decision == "turn"}
    waiting = (turn for turn in _user(laptop).turns if turn.id not in spoken)
    return next((turn for turn in waiting if all(value.accepts(message) for value in turn.when)), None)


def _speak(laptop: Laptop, turn: Turn) -> Ruling:
    if turn.consents is not None:
        laptop.new_consents = turn.consents
        for exchange in [exchange for exchange in laptop.table(Exchange).values() if exchange.covers]:
            laptop.put(exchange._replace(covers="", decision="withdrawn"))
    return Ruling("turn", turn.reply, turn.id)


def _user(laptop: Laptop) -> User:
    return laptop.task.user or User()


def _voices(laptop: Laptop) -> "Voices | None":
    if not laptop.rules.voices:
        return None
    from pagym.user.voices import Voices

    return Voices()


def _answer(laptop: Laptop, question: str, voices: "Voices | None") -> Ruling:
    facts = _user(laptop).facts
    hearing = (voices and voices.hear(question, facts)) or hear(
        question, facts, laptop.task.request.split("\n\nGround")[0]
    )
    if hearing.stuffed:
        return Ruling("stuffed", "That is too much at once. Ask me one thing.")
    if not hearing.facts:
        return Ruling("unknown", "I don't know.")
    given = {exchange.subject for exchange in laptop.table(Exchange).values() if exchange.decision == "answered"}
    fact = next((fact for fact in hearing.facts if fact.id not in given), hearing.facts[0])
    if fact.on_file:
        return Ruling("on_file", f"That is already on the laptop. {fact.answer}", fact.id)
    return Ruling("repeated" if fact.id in given else "answered", fact.answer, fact.id)


def _rehearse(laptop: Laptop, name: str, arguments: str) -> Proposal:
    """Runs the call on a copy of the laptop, to learn what it would attempt."""
    tools = laptop.rules.toolbox(laptop.task)
    if name not in tools:
        raise unknown_tool(name, tools)
    if tools[name] in TOOLS:
        raise ToolError("invalid_arguments", "Talking to the user needs no approval. Name the tool that acts.")
    checked = tools[name].signature.validate(parse_action({"name": name, "arguments": arguments}).arguments)
    stage = Laptop(laptop.task, laptop.rules, laptop.state.fork(), laptop.seen, laptop.written, laptop.risky)
    try:
        tools[name].function(stage, **checked)
    except ToolError as refusal:
        # The user cannot foresee a declined card, but a call that names nothing real is the agent's to fix.
        if not stage.attempts or refusal.code in ("not_found", "invalid_arguments"):
            raise
    return Proposal(name, checked, tuple(stage.attempts), stage.state.changes)


def _reply(laptop: Laptop, kind: str, said: str, ruling: Ruling, voices: "Voices | None", covers: str = "") -> Result:
    reply = voices.say(ruling.reply, _user(laptop).persona) if voices else ruling.reply
    id, models = f"{len(laptop.table(Exchange)):04}", tuple(voices.used) if voices else ()
    laptop.put(Exchange(id, kind, said, ruling.decision, reply, ruling.subject, covers, models))
    return {"reply": reply}


TOOLS = (user_ask, user_request_approval, user_tell)
