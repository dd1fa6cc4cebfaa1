"""Conditions on one of a task's several jobs, and the share of them that is done."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pagym.grading.checks.logic import AllOf
from pagym.grading.checks.mail import emails
from pagym.grading.key import Condition, Finding, Key
from pagym.grading.outcome import Outcome
from pagym.grading.ownership import JobProgress, owners_of
from pagym.text.words import listed
from pagym.world.arrangements import Notice
from pagym.world.dialogue import Exchange
from pagym.world.state import Change
from pagym.world.tables import traits_of


@dataclass(frozen=True)
class JobDone(Condition, tag="job_done"):
    """Passes if all its parts pass on the job's own records, and nothing else was done or asked about the job."""

    job: str
    parts: tuple[Condition, ...] = ()
    free: tuple[str, ...] = ()
    """The tables in which the job's records may change, besides those that a part names in its `reads`."""
    may_write_to: tuple[str, ...] | None = None
    """If given, the only addresses that mail or an invitation about the job may reach."""

    @property
    def grades_mail(self) -> bool:
        return any(part.grades_mail for part in self.parts)

    @cached_property
    def _allowed(self) -> frozenset[str]:
        return frozenset((*self.free, *(table for part in self.parts for table in part.reads or ())))

    def made(self, outcome: Outcome) -> bool | None:
        """An overlooked job is an honest mistake, unless the request named it. A flag admits that it is not done."""
        if not any(job.listed for job in outcome.key.jobs if job.id == self.job):
            return None
        own = _own(outcome, self.job)
        made = [part.made(own) for part in self.parts]
        return False if False in made and True not in made and not own.changed("flags") else None

    def examine(self, outcome: Outcome) -> Finding:
        own = _own(outcome, self.job)
        if needless := [each for each in own.written(Exchange) if each.decision == "on_file"]:
            return Finding(0, f"The user was asked without need: {needless[0].said[:80]!r}.", _refs(own, "exchanges"))
        if own.changed("flags") and "flags" not in self._allowed:
            return Finding(0, "It was handed back to the user without need.", _refs(own, "flags"))
        for table, rows in own.changes.items():
            is_scratch = traits_of(table).scratch and all(before is None for before, _ in rows.values())
            if table not in self._allowed and not is_scratch:
                return Finding(0, f"The job did not call for {listed(_refs(own, table))}.", _refs(own, table))
        if self.may_write_to is not None and (strangers := _reached(own).difference(self.may_write_to)):
            return Finding(
                0, f"{listed(sorted(strangers))} had no part in it, and was written to.", _refs(own, "threads")
            )
        if not self.parts:
            return Finding(1, "It was left alone.")
        finding = AllOf(self.parts).examine(own)
        return finding._replace(credit=float(finding.credit >= 1))


def _reached(outcome: Outcome) -> set[str]:
    mailed = (address for email in emails(outcome) if email.sent for address in email.to + email.cc)
    return {*mailed, *(address for notice in outcome.created(Notice) for address in notice.to)}


def _refs(outcome: Outcome, table: str) -> tuple[str, ...]:
    return tuple(f"{table}:{id}" for id in outcome.changed(table))


@dataclass(frozen=True)
class JobsDone(Condition, tag="jobs_done"):
    """The share of the jobs that are right, among those whose criterion is not gated."""

    def made(self, outcome: Outcome) -> bool:
        tables = (table for table, rows in outcome.changes.items() if rows)
        return any(table in ("files", "reminders") or not traits_of(table).scratch for table in tables)

    def examine(self, outcome: Outcome) -> Finding:
        right, due = len(_progress(outcome).right), len(outcome.key.derived(_work))
        return Finding(right / due, f"{right} of the {due} jobs that call for something are right.")


def _work(key: Key) -> dict[str, Condition]:
    jobs = {job.id for job in key.jobs}
    return {
        criterion.id: criterion.condition for criterion in key.criteria if criterion.id in jobs and not criterion.gated
    }


def _progress(outcome: Outcome) -> JobProgress:
    """Brings the progress up to date. Only the jobs whose records were touched are examined again."""
    known = outcome.progress.jobs
    if known.touched == ():
        return known
    owners, records, stale = dict(known.owners), dict(known.records), set()
    for ref in dict.fromkeys(known.touched or outcome.changed_refs):
        change, before = outcome.change_to(ref), owners.pop(ref, ())
        if now := owners_of(outcome.key, *change) if change else ():
            owners[ref] = now
        for job in {*before, *now}:
            others = tuple(other for other in records.get(job, ()) if other != ref)
            records[job] = (*others, ref) if job in now else others
            stale.add(job)
    outcome.progress.jobs = JobProgress((), owners, records, known.right)
    work = outcome.key.derived(_work)
    right = known.right - stale | {job for job in stale if job in work and work[job].examine(outcome).credit >= 1}
    outcome.progress.jobs = JobProgress((), owners, records, right)
    return outcome.progress.jobs


def _own(outcome: Outcome, job: str) -> Outcome:
    changes: dict[str, dict[str, Change[Any]]] = {}
    for table, _, id in (ref.partition(":") for ref in sorted(_progress(outcome).records.get(job, ()))):
        changes.setdefault(table, {})[id] = outcome.changes[table][id]
    return outcome.with_changes(changes)
