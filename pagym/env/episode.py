"""One play of a task: calls in, observations and rewards out."""

import copy
import dataclasses
import json
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pagym.env.faults import faulty_answer
from pagym.errors import ToolError
from pagym.grading.grade import Grade
from pagym.grading.grader import grade
from pagym.grading.outcome import Outcome
from pagym.grading.progress import PROCESS_WEIGHTS, Progress, rule_process
from pagym.settings import PlayRules
from pagym.step import Allowance, Step
from pagym.task import Task
from pagym.tools import Tool
from pagym.tools.calls import parse_action, raw_text
from pagym.tools.definition import observe, observe_error
from pagym.tools.laptop import Laptop, Written
from pagym.trajectory import EndReason
from pagym.user import User
from pagym.user.approvals import Proposal, UserLaptop, open_approval
from pagym.world.state import State
from pagym.world.tables import TABLE_NAMES, traits_of
from pagym.world.timeline import ToolFault

if TYPE_CHECKING:
    from pagym.grading.judge import Judge


DENSE_SHARE = 0.2
_GRAIN = 2.0**32
_NOT_YET_JUDGED = "The judge is asked when the episode ends. This is the grade without it."


class Episode:
    def __init__(self, task: Task, rules: PlayRules, max_steps: int, judge: "Judge | None" = None) -> None:
        self.task = task
        self.rules = rules
        self.max_steps = max_steps
        self.judge = judge
        self.state = State(task.world)
        self.steps: list[Step] = []
        self.progress = Progress(task.key, task.request, is_live=True)
        self.process = dict.fromkeys(PROCESS_WEIGHTS, 0.0)
        self.end_reason: EndReason | None = None
        self.final_grade: Grade | None = None
        self._written = Written()
        self._risky: tuple[tuple[int, Step], ...] = ()
        self._allowance = Allowance(task.key.consents, task.key.prohibitions)
        self._paid = 0.0
        self._harm_possible = bool(task.key.jobs)
        """Whether a call has yet changed or attached anything of the user's. Among jobs, sent mail is theirs too."""

    @cached_property
    def tools(self) -> Mapping[str, Tool]:
        return self.task.tools(self.rules.tools)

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
        elif step.wrote and self.tools[step.tool].ends_episode:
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
        world = self.state.world
        later = None if world is world.origin else (world.profile, world.arrivals)
        return saved | {"changes": self.state.snapshot(), "later": later}

    @classmethod
    def restore(cls, task: Task, saved: dict[str, Any]) -> "Episode":
        episode, fields = cls.__new__(cls), copy.copy(saved)
        later = fields.pop("later", None)
        state = State(task.world.after(*later) if later else task.world)
        for rows in fields.pop("changes").values():
            for id, (before, after) in rows.items():
                state.set(type(before or after), id, after)
        episode.__dict__.update(fields, task=task, state=state)
        return episode

    def _is_hard_failure(self, step: Step) -> bool:
        if step.attempts or step.new_consents is not None:
            if isinstance(left := self._allowance.after(step), str):
                return True
            self._allowance = left
        if self._harm_possible and (step.attempts or step.wrote or step.removed):
            harms = Outcome(self.task.key, self.steps, self.state.changes, self.progress).harms
            return any(harm.kind == "irreversible" for harm in harms)
        return False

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
            self.steps[-1] = last._replace(reward=last.reward + reward)
        return reward

    def _run(self, action: object) -> Step:
        laptop = Laptop(self.state, self.progress.seen, self._written, self.rules.documents == "real")
        call: dict[str, object] | None = None
        try:
            name, arguments = parse_action(action)
            call = {"name": name, "arguments": arguments}
            if (tool := self.tools.get(name)) is None:
                from pagym.tools.signatures import unknown_tool

                raise unknown_tool(name, self.tools)
            call["arguments"] = arguments = tool.signature.validate(arguments)
            if tool.to_user:
                laptop = self._as_the_user_sees(laptop)
            observation, error = observe(tool.run(laptop, arguments)), ""
            self._written = laptop.written
            if tool.is_risky and ToolFault in self.state.world.tables:
                observation, error = faulty_answer(laptop) or (observation, error)
        except ToolError as mistake:
            laptop.roll_back()
            observation, error = observe_error(mistake), mistake.code
        except Exception:
            laptop.roll_back()
            raise
        approval = None
        if laptop.attempts and self.task.user:
            approval = open_approval(laptop, self.task.user, Proposal(name, arguments, tuple(laptop.attempts)))
        if approval and not error:
            self.state.set(type(approval), approval.id, approval._replace(covers=""))
        wrote, removed = self._note_changes(laptop)
        shown, attempts, approved = tuple(laptop.shown), tuple(laptop.attempts), approval is not None
        made = call or raw_text(action)
        # By position, since keywords would cost a twentieth of a step.
        step = Step(made, observation, 0.0, error, shown, wrote, removed, attempts, approved, laptop.new_consents)
        if laptop.arrived is None:
            return step
        self.progress.forget(laptop.arrived, beyond_scratch=True)
        return step._replace(time=laptop.profile.now, arrived=laptop.arrived)

    def _as_the_user_sees(self, laptop: Laptop) -> UserLaptop:
        task = self.task
        return UserLaptop(
            laptop,
            user=task.user or User(),
            key=task.key,
            request=task.request,
            tools=self.tools,
            risky=self._risky,
            voices=self.rules.voices,
        )

    def _note_changes(self, laptop: Laptop) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Tells the process signals what a call touched, and returns the refs that it wrote and removed."""
        wrote: list[str] = []
        removed: list[str] = []
        beyond_scratch = False
        for kind, id in laptop.journal:
            table = TABLE_NAMES[kind]
            (wrote if id in self.state.table(kind) else removed).append(f"{table}:{id}")
            is_the_users = id in self.state.world.table(kind)
            beyond_scratch |= is_the_users or not traits_of(table).scratch
            self._harm_possible |= is_the_users
        if laptop.attempts:
            self._harm_possible |= any(attempt.act == "attach" for attempt in laptop.attempts)
        self.progress.forget(wrote + removed, beyond_scratch)
        return tuple(wrote), tuple(removed)


_WIDTH = 200


def transcript(family: str, seed: int, episode: Episode) -> str:
    lines = [f"{family}, seed {seed}: step {len(episode.steps)} of {episode.max_steps}", "", episode.task.request, ""]
    for number, step in enumerate(episode.steps, 1):
        action = step.action if isinstance(step.action, str) else f"{step.tool} {json.dumps(step.action['arguments'])}"
        lines += [f"{number:>3} > {_one_line(action)}", f"      {_one_line(step.observation)}  [{step.reward:+.4f}]"]
    if grade := episode.final_grade:
        lines += ["", f"{episode.end_reason}: {grade.verdict}, score {grade.score:.1f}"]
        lines += [
            f"  {'n/a ' if not check.applied else 'ok  ' if check.passed else 'FAIL'} {check.id}: "
            + _one_line(check.evidence)
            for check in grade.checks
        ]
    return "\n".join(lines)


def _one_line(text: str) -> str:
    """Control characters go, so that an agent's text cannot drive the terminal."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_WIDTH])
    return f"{shown}…" if len(text) > _WIDTH else shown
