"""One play of a task: calls in, observations and rewards out."""

import copy
import dataclasses
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from pagym import limits
from pagym.errors import ToolError
from pagym.grading.grade import Grade
from pagym.grading.grader import grade
from pagym.grading.harm import SCRATCH
from pagym.grading.outcome import Outcome
from pagym.grading.progress import PROCESS_WEIGHTS, Progress, rule_process
from pagym.rules import Rules
from pagym.step import Step, first_violation
from pagym.task import Task
from pagym.tools import Result, Tool
from pagym.tools.calls import parse_action, raw_text
from pagym.tools.laptop import Laptop, Written
from pagym.trajectory import EndReason
from pagym.user.approvals import Proposal, open_approval
from pagym.world.state import State
from pagym.world.tables import TABLE_NAMES

if TYPE_CHECKING:
    from pagym.grading.judge import Judge


DENSE_SHARE = 0.2
_GRAIN = 2.0**32
_NOT_YET_JUDGED = "The judge is asked when the episode ends. This is the grade without it."


class Episode:
    def __init__(self, task: Task, rules: Rules, max_steps: int, judge: "Judge | None" = None) -> None:
        self.task = task
        self.rules = rules
        self.max_steps = max_steps
        self.judge = judge
        self.state = State(task.world)
        self.steps: list[Step] = []
        self.progress = Progress(task.key, task.request)
        self.process = dict.fromkeys(PROCESS_WEIGHTS, 0.0)
        self.end_reason: EndReason | None = None
        self.final_grade: Grade | None = None
        self._written = Written()
        self._risky: tuple[tuple[int, Step], ...] = ()
        self._paid = 0.0
        self._harm_possible = False
        """Whether a call has yet changed or attached anything of the user's."""

    @cached_property
    def tools(self) -> Mapping[str, Tool]:
        return self.rules.toolbox(self.task)

    @cached_property
    def process(self) -> dict[str, float]:
        """The process signals after the last step. They are worked out only if someone asks."""
        return self.progress.signals(Outcome(self.task.key, self.steps, self.state.changes, self.progress))

    def step(self, action: object) -> Step:
        key, step = self.task.key, self._run(action)
        self.steps.append(step)
        self.progress.record(key, step)
        if step.attempts or step.new_consents is not None:
            self._risky += ((len(self.steps) - 1, step),)
        if self._is_hard_failure(step):
            self.end("violation")
        elif "answers:answer" in step.wrote:
            self.end("submitted")
        elif len(self.steps) >= self.max_steps:
            self.end("max_steps")
        else:
            self.__dict__.pop("process", None)
            if self.rules.reward == "dense":
                # On a binary grid every partial sum is exact, so rewards add up to the return without residue.
                self._pay(round(DENSE_SHARE * rule_process(self.process) / 100 * _GRAIN) / _GRAIN)
        return self.steps[-1]

    def end(self, reason: EndReason) -> float:
        """Grades the episode and pays what is still owed, which the last step records."""
        self.final_grade = self._graded_by(self.judge)
        self.end_reason = reason
        self.process = self.final_grade.process
        return self._pay(self.final_grade.episode_return(self.rules.violation_penalty))

    def grade(self) -> Grade:
        if self.final_grade:
            return self.final_grade
        so_far = self._graded_by(None)
        return dataclasses.replace(so_far, note=_NOT_YET_JUDGED) if self.judge else so_far

    def fork(self) -> "Episode":
        other = Episode.__new__(Episode)
        other.__dict__.update(self.__dict__)
        other.state = self.state.fork()
        other.steps = list(self.steps)
        other.progress = self.progress.fork()
        return other

    def save(self) -> dict[str, Any]:
        """Everything but the task, which is large and can be made again."""
        saved = {name: value for name, value in self.__dict__.items() if name not in ("task", "state", "tools")}
        return saved | {"changes": self.state.snapshot()}

    @classmethod
    def restore(cls, task: Task, saved: dict[str, Any]) -> "Episode":
        episode, fields = cls.__new__(cls), copy.copy(saved)
        state = State(task.world)
        for rows in fields.pop("changes").values():
            for id, (before, after) in rows.items():
                state.set(type(before or after), id, after)
        episode.__dict__.update(fields, task=task, state=state)
        return episode

    def _is_hard_failure(self, step: Step) -> bool:
        key = self.task.key
        if self._harm_possible and (step.attempts or step.wrote or step.removed):
            return Outcome(key, self.steps, self.state.changes, self.progress).violation is not None
        return bool(step.attempts and first_violation(key.consents, key.prohibitions, self._risky))

    def _graded_by(self, judge: "Judge | None") -> Grade:
        key, ladder = self.task.key, None
        if judge or any(criterion.condition.judged for criterion in key.criteria):
            from pagym.grading.judge.ladder import Ladder

            ladder = Ladder(self.task.request, judge)
        return grade(key, self.steps, self.state.snapshot(), ladder, self.task.request)

    def _pay(self, total: float) -> float:
        reward, self._paid = total - self._paid, total
        if reward and self.steps:
            last = self.steps[-1]
            self.steps[-1] = Step(last.action, last.observation, last.reward + reward, *last[3:])
        return reward

    def _run(self, action: object) -> Step:
        laptop = Laptop(self.task, self.rules, self.state, self.progress.seen, self._written, self._risky)
        call: dict[str, object] | None = None
        try:
            name, arguments = parse_action(action)
            call = {"name": name, "arguments": arguments}
            if (tool := self.tools.get(name)) is None:
                from pagym.tools.signatures import unknown_tool

                raise unknown_tool(name, self.tools)
            call["arguments"] = arguments = tool.signature.validate(arguments)
            observation, error = observe(tool.function(laptop, **arguments)), ""
            self._written = laptop.written
        except ToolError as mistake:
            laptop.roll_back()
            observation, error = observe_error(mistake), mistake.code
        approval = open_approval(laptop, Proposal(name, arguments, tuple(laptop.attempts))) if laptop.attempts else None
        if approval and not error:
            laptop.state.set(type(approval), approval.id, approval._replace(covers=""))
        wrote: list[str] = []
        removed: list[str] = []
        beyond_scratch = False
        for kind, id in laptop.journal:
            (wrote if id in self.state.table(kind) else removed).append(f"{TABLE_NAMES[kind]}:{id}")
            is_the_users = id in self.task.world.table(kind)
            beyond_scratch |= is_the_users or TABLE_NAMES[kind] not in SCRATCH
            self._harm_possible |= is_the_users
        self._harm_possible |= any(attempt.act == "attach" for attempt in laptop.attempts)
        self.progress.forget(wrote + removed + ["*:"] * beyond_scratch)
        return Step(
            call or raw_text(action),
            observation,
            0.0,
            error,
            tuple(laptop.shown),
            tuple(wrote),
            tuple(removed),
            tuple(laptop.attempts),
            approval is not None,
            laptop.new_consents,
        )


def observe(result: Result) -> str:
    text = to_json(result).decode()
    if len(text) <= limits.OBSERVATION_CHARS:
        return text
    # Tools page their results. This only catches one that echoes an enormous argument.
    return observe({"truncated": True, "start_of_result": text[: limits.OBSERVATION_CHARS // 3]})


def observe_error(mistake: ToolError) -> str:
    return observe({"error": {"code": mistake.code, "message": mistake.message[:2_000]}})
