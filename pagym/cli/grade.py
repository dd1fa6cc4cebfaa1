"""`pagym grade` and `pagym annotate`."""

from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from pagym.cli import options
from pagym.cli.output import complain, console, plain, print_json, say
from pagym.errors import UsageError


def grade_command(
    run: options.RunFolder,
    judge: Annotated[
        bool | None,
        typer.Option(
            "--judge/--no-judge",
            help="Ask the model in PAGYM_JUDGE_MODEL, or grade as if there were none. Default: keep its old rulings.",
            show_default=False,
        ),
    ] = None,
    judge_samples: options.JudgeSamples = None,
    concurrency: Annotated[int, typer.Option(help="Episodes before the judge at once.")] = 1,
    as_json: options.Json = False,
) -> None:
    """Grade a stored run again, from its folder alone. Any damage is repaired first."""
    from rich.progress import Progress

    from pagym.cli.grade import mention_queue
    from pagym.cli.scores import print_scores
    from pagym.runs.regrading import regrade

    chosen = options.chosen_judge(bool(judge), judge_samples, run) or judge
    screen = console(stderr=True)
    try:
        with Progress(console=screen, transient=True, disable=not screen.is_terminal) as bar:
            task = bar.add_task("Grading", total=None)
            regraded, changed = regrade(
                run, chosen, concurrency=concurrency, progress=lambda n, of: bar.update(task, completed=n, total=of)
            )
    except KeyboardInterrupt:
        complain("Stopped. The grades and the judge's replies so far are stored.")
        raise typer.Exit(130) from None
    print_scores(regraded, as_json)
    complain(f"Grades that changed: {changed}.")
    mention_queue(regraded)


if TYPE_CHECKING:
    from pagym.grading.judge.questions import Question
    from pagym.runs.annotating import AnnotationQueue, PendingQuestion
    from pagym.runs.store import Run


def annotate(
    run: options.RunFolder,
    question: Annotated[str | None, typer.Option(metavar="ID", help="Answer this question, with no prompt.")] = None,
    answer: Annotated[str | None, typer.Option(metavar="yes|no|0-10", help="The answer to --question.")] = None,
    note: Annotated[str, typer.Option(help="The reason for --answer.", show_default=False)] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print the open questions as JSON, and ask nothing.")] = False,
) -> None:
    """Answer the questions that neither code nor a judge settled. Each answer is saved and graded at once."""
    from pagym.runs.annotating import AnnotationQueue

    if (question is None) != (answer is None) or (note and answer is None):
        raise UsageError("Give --question and --answer together. --note goes with them.")
    queue = AnnotationQueue(run)
    if question is not None:
        regraded = queue.answer(question, answer, note)
        if as_json:
            print_json({"question": question, "regraded": regraded})
        else:
            say(f"Saved. Episodes regraded: {len(regraded)}.")
    elif as_json:
        print_json([pending.to_data() for pending in queue.pending()])
    else:
        queue.apply_saved()
        answered = _work_through(queue)
        say(f"Answers saved: {answered}. Questions left: {sum(1 for _ in queue.pending())}.")


def mention_queue(run: "Run") -> None:
    if waiting := sum(summary.verdict == "needs_annotation" for summary in run.summaries()):
        complain(f"Episodes that need annotation: {waiting}. Use `pagym grade --judge` or `pagym annotate` on the run.")


def _work_through(queue: "AnnotationQueue") -> int:
    answered, last = 0, None
    for pending in queue.pending():
        _show(pending, last)
        last = pending.question
        if (reply := _ask(pending.question)) is None:
            break
        if reply:
            given, _, note = reply.partition(" ")
            queue.answer(pending.question.id, given, note.strip())
            answered += 1
    return answered


def _show(pending: "PendingQuestion", last: "Question | None") -> None:
    question = pending.question
    say(f"\n{pending.episode}, {pending.check} (question {question.id})", "bold")
    if last and (last.request, last.outputs) == (question.request, question.outputs):
        say("The request and the outputs are those above.")
    else:
        _quote("Request", question.request)
        _quote("Right result", question.canonical or "Not given.")
        for output in question.outputs:
            _quote(f"The agent's {output.kind}" + (f" {output.name!r}" if output.name else ""), output.text)
    _quote("Why it is open", pending.why)
    say(question.text, "bold")


def _quote(title: str, text: str) -> None:
    """Behind a bar, so that an agent's text cannot pass for this command's."""
    say(title, "bold")
    say(indent(plain(text).strip(), "  | ", lambda _: True))


def _ask(question: "Question") -> str | None:
    """An answer and perhaps a note, "" to skip, or None to stop."""
    while True:
        try:
            reply = input(f"Give {question.choices}, then any note. Enter skips and q quits: ").strip()
        except (EOFError, KeyboardInterrupt):
            say()
            return None
        if reply.casefold() in ("q", "quit"):
            return None
        if not reply or question.value_of(reply.partition(" ")[0]) is not None:
            return reply
        say(f"That is not {question.choices}.")
