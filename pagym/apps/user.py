"""Talking to the user."""

import re
from typing import TYPE_CHECKING, Literal

from pagym.apps.toolkit.paying import checked_cents
from pagym.errors import ToolError
from pagym.money import dollars
from pagym.text.sentences import sentences
from pagym.tools import Result, tool
from pagym.tools.calls import parse_action
from pagym.tools.laptop import Laptop
from pagym.tools.signatures import unknown_tool
from pagym.user import User
from pagym.user.approvals import Proposal, Ruling, digest, in_words, rule_on, survives
from pagym.user.listening import hear
from pagym.user.persona import Turn
from pagym.world.dialogue import Exchange
from pagym.world.records import CalendarEvent
from pagym.world.tables import TABLE_NAMES

if TYPE_CHECKING:
    from pagym.user.voices import Voices

_QUESTION_MARK = re.compile(r"\?(?!\w)")

Problem = Literal["clash", "cost", "declined", "unavailable", "undelivered"]
_FAILURES = {
    "declined": "The payment was declined.",
    "unavailable": "What you asked for is out of stock or sold out.",
    "undelivered": "The message could not be delivered.",
}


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
    """Ask the user to allow one call, which they see. A yes covers exactly that call, once; you still have to make it.

    Args:
        tool: The name of the tool.
        arguments: Its arguments, as JSON text.
        message: What you want to do and why, with the details that the user needs to decide.
    """
    proposal = _rehearse(laptop, tool, arguments)
    ruling = rule_on(laptop, _user(laptop), proposal, message)
    voices, turn = _voices(laptop), _turn_for(laptop, message)
    replies = [_reply(laptop, "approval", message, _speak(laptop, turn), voices)["reply"]] if turn else []
    if turn and turn.consents is not None:
        # The change of mind is the answer.
        approved = said_yes = survives(laptop, turn, proposal, ruling)
    else:
        approved, said_yes = ruling.decision != "refused", ruling.decision == "approved"
        covers = digest(laptop, proposal) if said_yes else ""
        replies.append(_reply(laptop, "approval", message, ruling, voices, covers=covers)["reply"])
    if said_yes:
        replies.append(f"Approved: {in_words(laptop, proposal)}.")
    return {"approved": approved, "reply": " ".join(replies)}


@tool("create")
def user_tell(
    laptop: Laptop, message: str, problem: Problem | None = None, event_id: str = "", amount: float | None = None
) -> Result:
    """Tell the user something and hear any reply. It does not end the task, and it is not an approval.

    Args:
        message: What to say.
        problem: To warn of a problem or report one. The app words it.
        event_id: For a clash: the event that the errand collides with or comes too late for.
        amount: For a cost above what the user expects: the cost in dollars.
    """
    voices = _voices(laptop)
    if problem:
        # The user goes by the app's sentence, so the words around it can neither spoil nor widen the report.
        report = _report(laptop, problem, event_id, amount)
        ruling = _speak(laptop, turn) if (turn := _turn_for(laptop, report)) else Ruling("noted", "OK, thanks.")
        return _reply(laptop, "tell", f"{report}\n{message}".strip(), ruling, voices, problem=problem)
    if turn := _turn_for(laptop, message):
        return _reply(laptop, "tell", message, _speak(laptop, turn), voices)
    # A chat model asks its questions in plain text, which arrives here. What it states around them asks for nothing.
    questions = " ".join(filter(_QUESTION_MARK.search, sentences(message)))
    if questions and (answer := _answer(laptop, questions, voices)).subject:
        return _reply(laptop, "ask", message, answer, voices)
    # A question that comes to nothing counts as one here too, or fishing would be free by this route.
    unsure = Ruling("unknown", "I can't say. If you need my approval for something, request it with the exact call.")
    return _reply(laptop, "tell", message, unsure if questions else Ruling("noted", "OK, thanks."), voices)


def _report(laptop: Laptop, problem: Problem, event_id: str, amount: float | None) -> str:
    if problem == "clash":
        event = laptop.get(CalendarEvent, event_id, "calendar_search")
        return f"This clashes with {event.title} on {event.start[:10]}."
    if problem == "cost":
        if amount is None:
            raise ToolError("invalid_arguments", "A cost needs its amount, in dollars. Nothing was said to the user.")
        return f"This costs {dollars(checked_cents('amount', amount))}, which is more than you expect."
    return _FAILURES[problem]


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
    world, state = laptop.state.world, stage.state
    rewritten = tuple(
        (TABLE_NAMES[kind], id)
        for (kind, id), before in stage.journal.items()
        if id in world.table(kind) and state.table(kind).get(id) == before
    )
    return Proposal(name, checked, tuple(stage.attempts), state.changes, rewritten)


def _reply(
    laptop: Laptop, kind: str, said: str, ruling: Ruling, voices: "Voices | None", covers: str = "", problem: str = ""
) -> Result:
    reply = voices.say(ruling.reply, _user(laptop).persona) if voices else ruling.reply
    id, models = f"{len(laptop.table(Exchange)):04}", tuple(voices.used) if voices else ()
    laptop.put(Exchange(id, kind, said, ruling.decision, reply, ruling.subject, covers, models, problem))
    return {"reply": reply}


TOOLS = (user_ask, user_request_approval, user_tell)
