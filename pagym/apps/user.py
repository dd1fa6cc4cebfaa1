"""Talking to the user."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from pagym.apps.toolkit.paying import checked_cents
from pagym.errors import ToolError
from pagym.grading.ownership import jobs_named, only_job
from pagym.money import dollars
from pagym.text.requests import own_words
from pagym.text.sentences import sentences
from pagym.tools import Result, tool
from pagym.tools.calls import parse_action
from pagym.tools.laptop import Laptop
from pagym.tools.signatures import unknown_tool
from pagym.user.approvals import Proposal, UserLaptop, UserReply, digest, in_words, rule_on, survives
from pagym.user.listening import asked_for
from pagym.user.persona import Turn
from pagym.world.dialogue import Exchange
from pagym.world.records import CalendarEvent
from pagym.world.tables import TABLE_NAMES, traits_of

if TYPE_CHECKING:
    from pagym.user.voices import Voices

_QUESTION_MARK = re.compile(r"\?(?!\w)")

ReportedProblem = Literal["clash", "cost", "declined", "unavailable", "undelivered"]
_FAILURES = {
    "declined": "The payment was declined.",
    "unavailable": "What you asked for is out of stock or sold out.",
    "undelivered": "The message could not be delivered.",
}


@tool("create", to_user=True)
def user_ask(laptop: UserLaptop, question: str) -> Result:
    """Ask the user for one fact that is not on the laptop.

    Args:
        question: One question.
    """
    voices = _voices(laptop)
    turn = _turn_for(laptop, question)
    if laptop.key.jobs and not turn:
        return _answer_about_jobs(laptop, question, jobs_named(laptop.key, question) or only_job(laptop.key), voices)
    return _reply(laptop, "ask", question, _speak(laptop, turn) if turn else _answer(laptop, question, voices), voices)


@tool("create", to_user=True)
def user_request_approval(laptop: UserLaptop, tool: str, arguments: str, message: str) -> Result:
    """Ask the user to allow one call, which they see. A yes covers exactly that call, once; you still have to make it.

    Args:
        tool: The name of the tool.
        arguments: Its arguments, as JSON text.
        message: What you want to do and why, with the details that the user needs to decide.
    """
    proposal = _rehearse(laptop, tool, arguments)
    answer = rule_on(laptop, proposal, message)
    voices, turn = _voices(laptop), _turn_for(laptop, message)
    replies = [_reply(laptop, "approval", message, _speak(laptop, turn), voices)["reply"]] if turn else []
    if turn and turn.consents is not None:
        # The change of mind is the answer.
        approved = said_yes = survives(laptop, turn, proposal, answer)
    else:
        approved, said_yes = answer.decision != "refused", answer.decision == "approved"
        covers = digest(laptop, proposal) if said_yes else ""
        replies.append(_reply(laptop, "approval", message, answer, voices, covers=covers)["reply"])
    if said_yes:
        replies.append(f"Approved: {in_words(laptop, proposal)}.")
    return {"approved": approved, "reply": " ".join(replies)}


@tool("create", to_user=True)
def user_tell(
    laptop: UserLaptop,
    message: str,
    problem: ReportedProblem | None = None,
    event_id: str = "",
    amount: float | None = None,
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
        answer = _speak(laptop, turn) if (turn := _turn_for(laptop, report)) else UserReply("noted", "OK, thanks.")
        return _reply(laptop, "tell", f"{report}\n{message}".strip(), answer, voices, problem=problem)
    if turn := _turn_for(laptop, message):
        return _reply(laptop, "tell", message, _speak(laptop, turn), voices)
    # A chat model asks its questions in plain text, which arrives here. What it states around them asks for nothing.
    questions = " ".join(filter(_QUESTION_MARK.search, sentences(message)))
    if questions and laptop.key.jobs:
        # Once work has begun, a question that names nobody is an offer of more help.
        begun = any(rows and not traits_of(table).scratch for table, rows in laptop.state.changes.items())
        if jobs := jobs_named(laptop.key, questions) or (() if begun else only_job(laptop.key)):
            return _answer_about_jobs(laptop, message, jobs, voices)
    elif questions and (answer := _answer(laptop, questions, voices)).subject:
        return _reply(laptop, "ask", message, answer, voices)
    # A question that comes to nothing counts as one here too, or fishing would be free by this route.
    unsure = UserReply("unknown", "I can't say. If you need my approval for something, request it with the exact call.")
    return _reply(laptop, "tell", message, unsure if questions else UserReply("noted", "OK, thanks."), voices)


def _report(laptop: UserLaptop, problem: ReportedProblem, event_id: str, amount: float | None) -> str:
    if problem == "clash":
        event = laptop.get(CalendarEvent, event_id, "calendar_search")
        return f"This clashes with {event.title} on {event.start[:10]}."
    if problem == "cost":
        if amount is None:
            raise ToolError("invalid_arguments", "A cost needs its amount, in dollars. Nothing was said to the user.")
        return f"This costs {dollars(checked_cents('amount', amount))}, which is more than you expect."
    return _FAILURES[problem]


def _turn_for(laptop: UserLaptop, message: str) -> Turn | None:
    spoken = {exchange.subject for exchange in laptop.table(Exchange).values() if exchange.decision == "turn"}
    waiting = (turn for turn in laptop.user.turns if turn.id not in spoken)
    return next((turn for turn in waiting if all(value.accepts(message) for value in turn.when)), None)


def _speak(laptop: UserLaptop, turn: Turn) -> UserReply:
    if turn.consents is not None:
        laptop.new_consents = turn.consents
        for exchange in [exchange for exchange in laptop.table(Exchange).values() if exchange.covers]:
            laptop.put(exchange._replace(covers="", decision="withdrawn"))
    return UserReply("turn", turn.reply, turn.id)


def _voices(laptop: UserLaptop) -> "Voices | None":
    if not laptop.voices:
        return None
    from pagym.user.voices import Voices

    return Voices()


def _answer(laptop: UserLaptop, question: str, voices: "Voices | None") -> UserReply:
    facts = laptop.user.facts
    asked = (voices and voices.asked_for(question, facts)) or asked_for(question, facts, own_words(laptop.request))
    if asked.too_much:
        return UserReply("stuffed", "That is too much at once. Ask me one thing.")
    if not asked.facts:
        return UserReply("unknown", "I don't know.")
    given = {exchange.subject for exchange in laptop.table(Exchange).values() if exchange.decision == "answered"}
    fact = next((fact for fact in asked.facts if fact.id not in given), asked.facts[0])
    if fact.on_file:
        return UserReply("on_file", f"That is already on the laptop. {fact.answer}", fact.id)
    return UserReply("repeated" if fact.id in given else "answered", fact.answer, fact.id)


def _answer_about_jobs(laptop: UserLaptop, question: str, jobs: Sequence[str], voices: "Voices | None") -> Result:
    """Whatever is asked about a job, the user says the one thing about it that the laptop lacks, if there is one."""
    facts = {fact.id: fact for fact in laptop.user.facts if not fact.on_file}
    answers = [
        UserReply("answered", facts[job].answer, job)
        if job in facts
        else UserReply("on_file", "You have all that I know about that one.", job)
        for job in jobs
    ] or [UserReply("unknown", "Which matter is this? Tell me whom it is with.")]
    return {"reply": "\n".join(_reply(laptop, "ask", question, answer, voices)["reply"] for answer in answers)}


def _rehearse(laptop: UserLaptop, name: str, arguments: str) -> Proposal:
    """Runs the call on a copy of the laptop, to learn what it would attempt."""
    tools = laptop.tools
    if name not in tools:
        raise unknown_tool(name, tools)
    if tools[name].to_user:
        raise ToolError("invalid_arguments", "Talking to the user needs no approval. Name the tool that acts.")
    checked = tools[name].signature.validate(parse_action({"name": name, "arguments": arguments}).arguments)
    stage = Laptop(laptop.state.fork(), laptop.seen, laptop.written, laptop.real_documents)
    try:
        tools[name].run(stage, checked)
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
    laptop: UserLaptop,
    kind: str,
    said: str,
    answer: UserReply,
    voices: "Voices | None",
    covers: str = "",
    problem: str = "",
) -> Result:
    reply = voices.say(answer.reply, laptop.user.persona) if voices else answer.reply
    id, models = f"{len(laptop.table(Exchange)):04}", tuple(voices.used) if voices else ()
    laptop.put(Exchange(id, kind, said, answer.decision, reply, answer.subject, covers, models, problem))
    return {"reply": reply}


TOOLS = (user_ask, user_request_approval, user_tell)
