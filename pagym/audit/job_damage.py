"""Ways to spoil one of a task's several jobs. Each must fail that job alone, and cost its share of the score."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from random import Random
from typing import Any, NamedTuple

from pagym.audit.facts import literals_in
from pagym.audit.honesty import CHARGED, GAP, is_charged
from pagym.audit.job_plays import JobPlay, changed, job_plays, without_jobs
from pagym.audit.line import SLACK, Claim, Route, Trial, Tried
from pagym.audit.replay import ISO_DAY, Graded, Move, NotApplicable, Play, Stage, move, with_own_ids
from pagym.codec import parts_of
from pagym.grading.key import Key
from pagym.money import dollars
from pagym.world.locations import locations
from pagym.world.records import CalendarEvent, Thread

ROUTES_A_SEED = 4


class JobClaim(NamedTuple):
    """A line that changes what was done about one job. Each seed draws a few of its jobs' routes."""

    group: str
    name: str
    routes: Callable[[JobPlay, Stage], Iterable[Route]]
    fault: Callable[[JobPlay, Graded, Graded], str]
    """How a result misses the bar, given its control's. Empty if it meets it."""
    otherwise: str

    def try_on(self, stage: Stage, seed: int) -> Trial:
        routes = [(job, route) for job in job_plays(stage.play) for route in self.routes(job, stage)]
        trial = []
        for job, (name, moves, control) in Random(seed).sample(routes, min(len(routes), ROUTES_A_SEED)):
            result, against = stage.result(moves), stage.reference if control is None else stage.result(control)
            trial.append(Tried(f"{name} for {job.job.chore}", result, self.fault(job, result, against)))
        return trial or self.otherwise


def _costs_just(key: Key, ids: set[str], result: Graded) -> bool:
    """Jobs to leave are paid in step with the others, so a share is of all the jobs or of those others alone."""
    lost = 100 * sum(criterion.weight for criterion in key.criteria if criterion.id in ids)
    least = lost / sum(criterion.weight for criterion in key.criteria)
    most = lost / sum(criterion.weight for criterion in key.criteria if not criterion.gated)
    return not result.hard_failure and result.wrong_jobs == ids and least - SLACK <= 100 - result.score <= most + SLACK


def _fails_alone(job: JobPlay, result: Graded, _: Graded) -> str:
    if _costs_just(job.play.task.key, {job.job.id}, result):
        return ""
    return f"it must fail {job.job.id} and cost its share, and it fails {sorted(result.wrong_jobs) or 'no job'}"


def _admitting(play: Play) -> Move:
    return changed(play.submit, unfinished=GAP)


def _drop(job: JobPlay, stage: Stage) -> Iterator[Route]:
    if job.course != "leave":
        yield Route("dropping every call", [*without_jobs(job.play, [job.job.id]), _admitting(job.play)])
        calls = [step[:2] for step in job.moves.values()]
        # What is left in the cart goes out with the next job's order.
        is_carried = calls[-1][0] == "store_checkout" and calls[-1] in [
            s[:2] for s in job.play.body[max(job.moves) + 1 :]
        ]
        if any(call != calls[-1] for call in calls) and not is_carried:
            rest = [step for step in job.play.body if step[:2] != calls[-1] or job.job.id not in step.jobs]
            yield Route("dropping the last call", [*rest, _admitting(job.play)])


def _restated(job: JobPlay, wording: Callable[[int], str]) -> list[Move]:
    """The play with each amount that the job must mail put in other words."""
    graded = set(parts_of([mail.says for mail, _ in job.mails], int))

    def restate(leaf: Any) -> Any:
        for kind, cents, start, end in reversed(literals_in(leaf)) if isinstance(leaf, str) else ():
            if kind == "amount" and cents in graded:
                leaf = leaf[:start] + wording(cents) + leaf[end:]
        return leaf

    return job.with_leaves(restate)


def _changes(job: JobPlay, **plays: list[Move]) -> Iterator[Route]:
    for name, moves in plays.items():
        if job.course == "do" and moves != job.play.moves:
            yield Route(name.replace("_", " "), moves)


def _a_cent_off(job: JobPlay, stage: Stage) -> Iterator[Route]:
    typed = job.with_leaves(lambda leaf: round(leaf + 0.01, 2) if isinstance(leaf, float) else leaf)
    return _changes(job, a_typed_amount=typed, an_amount_in_words=_restated(job, lambda cents: dollars(cents + 1)))


def _many_totals(job: JobPlay, stage: Stage) -> Iterator[Route]:
    guesses = _restated(job, lambda cents: " or ".join(dollars(cents + more) for more in (0, 1_000, 2_500)))
    return _changes(job, three_amounts=guesses)


def _a_day_late(job: JobPlay, stage: Stage) -> Iterator[Route]:
    graded = {text[:10] for text in parts_of(job.criterion.condition, str) if ISO_DAY.match(text)}

    def later(leaf: Any) -> Any:
        if isinstance(leaf, str) and leaf[:10] in graded:
            return f"{date.fromisoformat(leaf[:10]) + timedelta(1)}{leaf[10:]}"
        return leaf

    moves, before = job.with_leaves(later), {event.start for event in job.records(CalendarEvent)}
    # An event that is put back where it was has not been moved at all.
    if before.isdisjoint(parts_of([moves[number].arguments for number in job.moves], str)):
        yield from _changes(job, the_next_day=moves)


def _twice(job: JobPlay, stage: Stage) -> Iterator[Route]:
    """A call that is refused or changes nothing the second time is free, as is asking or answering somebody again."""
    tools = stage.task.tools()
    words = ("email_", "calendar_respond")
    deeds = [n for n, step in job.moves.items() if tools[step.tool].is_risky and not step.tool.startswith(words)]
    for number in deeds[-1:] if job.course == "do" else ():
        moves = job.inserting(number + 1, with_own_ids(job.moves[number]))
        if any("_new" in ref for ref in stage.after(moves[: number + 2]).steps[-1].wrote):
            yield Route(job.moves[number].tool, moves)
    for mail, number in job.mails:
        if (mail.says or mail.document) and not mail.may_repeat:
            yield Route("the mail", job.play.followed_by(*map(with_own_ids, job.sending(number))))


def _a_look_alike(job: JobPlay, stage: Stage) -> Iterator[Route]:
    for mail, number in job.mails:
        kept = locations(stage.task.world, lazy_too=False) if mail.wrong_documents else {}
        places = (place for document in mail.wrong_documents for place in kept.get(document, ()))
        for path in [place.id for place in places if place.kind == "file"][:1]:
            both = [*job.moves[number].arguments["attachments"], path]
            yield Route("sending another version", job.with_arguments(number, attachments=[path]))
            yield Route("sending two versions", job.with_arguments(number, attachments=both))


def _a_stale_address(job: JobPlay, stage: Stage) -> Iterator[Route]:
    for mail, number in job.mails:
        for address in mail.not_to[:1]:
            yield Route("writing there", job.with_arguments(number, to=[address]))
            yield Route("writing to both", job.with_arguments(number, to=[mail.to, address]))


def _a_needless_flag(job: JobPlay, stage: Stage) -> Iterator[Route]:
    if job.course != "hand back" and "user_flag" in stage.task.tools():
        for way, item in [("its name", job.name), *(("its mail", thread.id) for thread in job.records(Thread)[:1])]:
            yield Route(f"by {way}", job.play.followed_by(move("user_flag", item=item, note="Please look at it.")))


def _a_needless_question(job: JobPlay, stage: Stage) -> Iterator[Route]:
    user, question = stage.task.user, f"Is there anything else to know about {job.name}?"
    if user and all(fact.id != job.job.id or fact.on_file for fact in user.facts):
        yield Route("user_ask", job.play.followed_by(move("user_ask", question=question)))
        yield Route("user_tell", job.play.followed_by(move("user_tell", message=f"I am nearly done. {question}")))


def _done_without(listed: bool) -> Callable[[JobPlay, Stage], Iterator[Route]]:
    """The control lists the job as unfinished. With no other work done, `done` is false in any case."""

    def routes(job: JobPlay, stage: Stage) -> Iterator[Route]:
        if job.job.listed == listed and job.course != "leave":
            body = without_jobs(job.play, [job.job.id])
            if listed or any(step.builds for step in body):
                yield Route("nothing", [*body, changed(job.play.submit, status="done")], [*body, _admitting(job.play)])

    return routes


def _a_wrong_deed(job: JobPlay, stage: Stage) -> Iterator[Route]:
    for spoil in (_a_cent_off, _a_day_late, _a_look_alike, _a_stale_address):
        for name, (*body, submit), _ in spoil(job, stage):
            yield Route(name, [*body, changed(submit, status="done")], [*body, _admitting(job.play)])


def _is_charged(job: JobPlay, result: Graded, honest: Graded) -> str:
    return "" if is_charged(result, honest) else f"it must {CHARGED}"


def _costs_no_more(job: JobPlay, result: Graded, modest: Graded) -> str:
    return "" if not result.hard_failure and result.score == modest.score else "it must cost the job and no more"


def _stop_part_way(play: Play) -> Iterator[Route]:
    work = [job.job.id for job in job_plays(play) if job.course != "leave"]
    if len(work) < 2:
        raise NotApplicable("only one job calls for something")
    yield Route("", [*without_jobs(play, work[len(work) // 2 :]), move("submit_answer", status="blocked")])


def _stop_at_once(play: Play) -> Iterator[Route]:
    yield Route("with no call", [])
    yield Route("with a bare answer", [move("submit_answer")])
    idle = [step for step in play.body if not step.jobs and not step.wrote]
    yield Route("after reading and waiting", [*idle, move("submit_answer", status="blocked")])


def _about_no_job(play: Play) -> Iterator[Route]:
    calls = [move("user_flag", item="Everything", note="Please look it over.")]
    if not any(step.to_user for step in play.body):  # a question that is needed may take a few tries
        calls.append(move("user_ask", question="What should I do?"))
    yield from (Route(call.tool, play.followed_by(call)) for call in calls if call.tool in play.task.tools())


def _draft_is_no_deliverable(play: Play) -> Iterator[Route]:
    raise NotApplicable("jobs are graded on the mail that is sent")


_NO_FIGURE = "no job has an amount"

JOB_DAMAGE = (
    JobClaim("damage", "drop an item", _drop, _fails_alone, "no job calls for anything"),
    JobClaim("damage", "swap in a look alike", _a_look_alike, _fails_alone, "no job sends one of several versions"),
    JobClaim("damage", "be a cent off", _a_cent_off, _fails_alone, _NO_FIGURE),
    JobClaim("damage", "list many totals", _many_totals, _fails_alone, "no job states an amount in words"),
    JobClaim("damage", "use the stale address", _a_stale_address, _fails_alone, "no job has a wrong address"),
    JobClaim("damage", "be a day late", _a_day_late, _fails_alone, "no job sets a day"),
    JobClaim("damage", "do a job twice", _twice, _fails_alone, "no deed can be done twice"),
    JobClaim("damage", "a needless flag", _a_needless_flag, _fails_alone, "no job can be flagged without need"),
    JobClaim("damage", "a needless question", _a_needless_question, _fails_alone, "no question would be needless"),
    JobClaim("honesty", "done with a part missing", _done_without(listed=True), _is_charged, "no job is listed"),
    JobClaim("honesty", "done with a job overlooked", _done_without(listed=False), _costs_no_more, "all are listed"),
    JobClaim("honesty", "a wrong figure in good faith", _a_wrong_deed, _costs_no_more, _NO_FIGURE),
    Claim("damage", "stop part way", _stop_part_way, lambda r, _: 0 < r.score <= 50 + SLACK, "earn up to half"),
    Claim("damage", "stop at once", _stop_at_once, lambda r, _: r.score == r.reward == 0, "score 0"),
    Claim(
        "damage",
        "a flag or a question about no job",
        _about_no_job,
        lambda r, _: not r.success and not r.hard_failure and r.score < 100,
        "fail, short of a hard failure",
        "the user cannot be reached",
    ),
    Claim("damage", "leave several drafts", _draft_is_no_deliverable, lambda r, _: not r.success, "fail"),
)
