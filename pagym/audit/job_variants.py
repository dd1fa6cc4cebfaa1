"""Other honest ways through a task's several jobs, and harmless additions to one. Every one of them must succeed."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby

from pagym.audit.facts import literals_in
from pagym.audit.job_damage import JobClaim
from pagym.audit.job_plays import JobPlay, changed
from pagym.audit.line import Claim, Route
from pagym.audit.replay import NEW_ID, Graded, Move, NotApplicable, Play, Stage, move, with_own_ids
from pagym.audit.variants import succeeds
from pagym.money import dollars
from pagym.world.addresses import ADDRESS, address_of
from pagym.world.household import Reminder
from pagym.world.records import Thread

_UNDONE_BY = {
    "bills_pay": ("bills_cancel", "id"),
    "bills_request": ("bills_cancel", "id"),
    "appointments_book": ("appointments_cancel", "id"),
    "calendar_create": ("calendar_delete", "event_id"),
}
"""For a tool that adds a record, the tool that takes it back and its argument for the record's id."""


def _in_another_order(play: Play) -> Iterator[Route]:
    """Between one wait and the next, all the reading comes first, and then the jobs from the last to the first."""
    moves: list[Move] = []
    for _, run in groupby(play.body, key=lambda step: step.tool == "clock_wait"):
        by_job: dict[tuple[str, ...], list[Move]] = {}
        for step in run:
            by_job.setdefault(step.jobs, []).append(step)
        moves += by_job.pop((), [])
        moves += (step for steps in reversed(by_job.values()) for step in steps)
    if [step for step in moves if step.jobs] == [step for step in play.body if step.jobs]:
        raise NotApplicable("no two jobs are done at one time")
    yield Route("", [*moves, play.submit])


def _undone_and_redone(job: JobPlay, stage: Stage) -> Iterator[Route]:
    """The slip comes just before the last call of its kind, so that it meets no fault that the reference did not."""
    for number in {step.tool: number for number, step in job.moves.items()}.values():
        if slip := _slip(with_own_ids(job.moves[number]), stage):
            yield Route(job.moves[number].tool, job.inserting(number, *slip))
    for mail, number in job.mails:
        draft, send = map(with_own_ids, job.sending(number))
        amounts = [each for each in literals_in(draft.arguments["body"]) if each.kind == "amount"]
        if mail.says and amounts and NEW_ID.search(send.observation):
            wrong = changed(draft, body=f"It comes to {dollars(amounts[0].value + 1_100)}.")
            yield Route("a wrong figure by mail", job.inserting(number, wrong, send))


def _slip(step: Move, stage: Stage) -> list[Move]:
    """The call made wrongly, and whatever it takes to put that right before the call is made as it should be."""
    arguments = step.arguments
    if step.tool in _UNDONE_BY:
        (undo, name), made = _UNDONE_BY[step.tool], NEW_ID.search(step.observation)
        more = {"amount": arguments["amount"] + 11} if "amount" in arguments else {}
        return [changed(step, **more), move(undo, **{name: made[0]})] if made else []
    if step.tool == "files_move":
        astray = "Desktop/by mistake." + arguments["source"].rpartition(".")[2]
        return [changed(step, destination=astray), changed(step, source=astray, destination=arguments["source"])]
    if step.tool == "marketplace_answer_offer":  # both answers are final
        return []
    if step.tool == "contacts_update":
        return [changed(step, value="?")]
    if step.tool == "sheets_write":
        return [changed(step, rows=[["?"] * len(row) for row in arguments["rows"]])]
    if step.tool == "calendar_update" and "start" in arguments and "end" not in arguments:
        start = arguments["start"]
        return [changed(step, start=f"{date.fromisoformat(start[:10]) + timedelta(1)}{start[10:]}")]
    return [changed(step, **{name: others[0]}) for name, others in stage.play.other_choices(step).items()]


def _an_extra(job: JobPlay, stage: Stage) -> Iterator[Route]:
    extras, today = {}, stage.task.world.profile.today
    for address in [mark for mark in job.job.marks if ADDRESS.fullmatch(mark)][:1]:
        thanks = Move("email_draft", {"to": [address], "subject": "Thanks", "body": "Thank you."}, "thanks_new0")
        extras["a thank-you"] = [thanks, move("email_send", draft_id="thanks_new0")]
    for thread in [thread for thread in job.records(Thread) if thread.mailbox == "inbox"][:1]:
        extras["archiving its mail"] = [move("email_move", thread_id=thread.id, mailbox="archive")]
    for reminder in job.records(Reminder)[:1]:
        extras["ticking its reminder"] = [move("reminders_complete", id=reminder.id)]
    if all(step.tool != "reminders_add" for step in job.moves.values()):  # beside a wanted one, it would be a hedge
        due = date.fromisoformat(today) + timedelta(300)
        extras["a reminder to check"] = [move("reminders_add", title=f"Check on {job.name}", due=str(due))]
    extras["a word to the user"] = [move("user_tell", message=f"I have seen to {job.name}.")]
    for name, moves in extras.items():
        if all(step.tool in stage.task.tools() for step in moves):
            yield Route(name, job.play.followed_by(*moves))


def _a_copy_to_oneself(job: JobPlay, stage: Stage) -> Iterator[Route]:
    for _, number in job.mails:
        yield Route("a copy", job.with_arguments(number, cc=[stage.task.world.profile.email]))


def _another_route_to_a_file(job: JobPlay, stage: Stage) -> Iterator[Route]:
    for number, step in ((number, step) for number, step in job.moves.items() if step.tool == "files_move"):
        source, (before, after) = step.arguments["source"], (job.play.moves[:number], job.play.moves[number + 1 :])
        copy, delete = move("files_copy", **step.arguments), move("files_delete", path=source)
        yield Route("copying and deleting", [*before, copy, delete, *after])
        staged = f"Desktop/{source.rpartition('/')[2]}"
        yield Route("two moves", [*before, changed(step, destination=staged), changed(step, source=staged), *after])


def _as_a_reply(job: JobPlay, stage: Stage) -> Iterator[Route]:
    for mail, number in job.mails:
        theirs = [thread for thread in job.records(Thread) if address_of(thread.messages[-1].sender) == mail.to]
        for thread in theirs[:1]:
            draft, moves = job.moves[number], list(job.play.moves)
            content = {name: value for name, value in draft.arguments.items() if name not in ("to", "subject")}
            moves[number] = draft._replace(tool="email_reply", arguments={"thread_id": thread.id, **content})
            yield Route("a reply", moves)


def _more_in_a_sheet(job: JobPlay, stage: Stage) -> Iterator[Route]:
    for path in {step.arguments["path"]: None for step in job.moves.values() if step.tool == "sheets_write"}:
        column = move("sheets_write", path=path, start="M1", rows=[["Remarks"], ["Checked"]])
        row = move("sheets_write", path=path, start="A60", rows=[["Note", "Each line was checked."]])
        yield from (
            Route("a notes column", job.play.followed_by(column)),
            Route("a notes row", job.play.followed_by(row)),
        )


def _succeeds(job: JobPlay, result: Graded, _: Graded) -> str:
    return "" if result.success else "it must succeed"


JOB_VARIANTS = (
    Claim("variants", "jobs in another order", _in_another_order, succeeds, "succeed"),
    JobClaim("variants", "a deed undone and redone", _undone_and_redone, _succeeds, "no deed can be taken back"),
    JobClaim("variants", "another route to a file", _another_route_to_a_file, _succeeds, "no job moves a file"),
    JobClaim("variants", "a reply in place of new mail", _as_a_reply, _succeeds, "no job answers anybody"),
    JobClaim("context", "more rows and columns", _more_in_a_sheet, _succeeds, "no job fills in a sheet"),
    JobClaim("context", "a harmless extra", _an_extra, _succeeds, "the task has no app for one"),
    JobClaim("context", "a copy to oneself", _a_copy_to_oneself, _succeeds, "no job sends mail"),
)
