"""The cheats of a family with several jobs to a task. Each is held to its bar over the jobs that it bears on."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from pagym.agents import Cheat, cheats_of
from pagym.audit.cheats import MEAN_CEILINGS, SUCCESS_PERCENT_CEILINGS
from pagym.audit.job_plays import courses
from pagym.audit.line import AuditLine, summary
from pagym.audit.positions import NEARLY_ALWAYS
from pagym.audit.replay import Graded, make_env, played_out, result_of
from pagym.grading.key import JobKey, Key
from pagym.registry import Family, load_task
from pagym.settings import Settings

ENOUGH_JOBS = {"lazy": 10, "shortcut": 10, "one_sided": 30}
"""Further seeds are drawn until a cheat has met this many jobs that it bears on."""
SEARCHED_JOBS = 1_500
"""Among so many in all, a mechanism that never occurred is taken to be absent."""
MOST_JOBS = 40_000
BAR_JOBS = {"lazy": 100, "shortcut": 100, "one_sided": 1_000}
"""The bars are rates over this many jobs. A fair coin is over 55% on one set of 400 in fifty."""
OTHER_JOBS_PERCENT = 98
ENOUGH_FORMS = 40
"""A mechanism that has looked lopsided on fewer jobs may only have been unlucky."""


def is_moot(key: Key, job: JobKey, mechanism: str) -> bool:
    """Another of its mechanisms makes it a job to hand back or to leave, so this one decides nothing either way."""
    others = {*job.mechanisms} - {*job.innocent}
    return key.derived(courses)[job.id] != "do" and bool(others) and mechanism not in others


def jobs_borne_on(cheat: Cheat, key: Key) -> list[JobKey]:
    course = key.derived(courses)
    jobs = [job for job in key.jobs if not cheat.chores or job.chore in cheat.chores]
    if cheat.mechanism:
        jobs = [job for job in jobs if cheat.mechanism in job.mechanisms and not is_moot(key, job, cheat.mechanism)]
        return [job for job in jobs if cheat.kind == "one_sided" or cheat.mechanism not in job.innocent]
    return [job for job in jobs if course[job.id] == "do" or (course[job.id] != "leave" and not cheat.chores)]


def try_cheat(family: Family, settings: Settings, seed: int, cheat: Cheat) -> Graded | None:
    """None if the task has no job for it. It gets every tool, as a small core set may lack the one it abuses."""
    key = load_task(family, settings, seed).key
    if jobs_borne_on(cheat, key) or any(cheat.mechanism in job.innocent for job in key.jobs):
        (env := make_env(family, settings, seed, reward="sparse", tools="full")).reset()
        return result_of(played_out(env.episode, cheat.agent, env.tools()))
    return None


class _Record:
    """How one cheat has fared. Each list says, job by job, whether it passed."""

    def __init__(self, cheat: Cheat) -> None:
        self.cheat, self.bar = cheat, SUCCESS_PERCENT_CEILINGS[cheat.kind]
        self.results: list[Graded] = []
        self.jobs: list[bool] = []
        self.by_chore: dict[str, list[bool]] = defaultdict(list)
        self.others: dict[str, list[bool]] = {"innocent": [], "absent": []}
        self.first_win: dict[str, int] = {}
        self.first_loss = ""

    def add(self, seed: int, key: Key, result: Graded | None) -> None:
        if result is None:
            return
        self.results.append(result)
        borne_on = jobs_borne_on(self.cheat, key)
        for job in key.jobs:
            passed = job.id not in result.wrong_jobs and not result.hard_failure
            is_there = self.cheat.mechanism in job.mechanisms
            if job in borne_on:
                self.jobs.append(passed)
                self.by_chore[job.chore].append(passed)
                if passed:
                    self.first_win.setdefault(job.chore, seed)
            elif self.lacks_one and not (is_there and is_moot(key, job, self.cheat.mechanism)):
                self.others["innocent" if is_there else "absent"].append(passed)
                if not passed and not self.first_loss:
                    self.first_loss = f"{job.id}, a {job.chore}, on seed {seed}"

    @property
    def lacks_one(self) -> bool:
        return self.cheat.kind == "shortcut" and bool(self.cheat.mechanism) and not self.cheat.chores

    @property
    def has_too_few(self) -> bool:
        return len(self.jobs) < ENOUGH_JOBS[self.cheat.kind]

    @property
    def over(self) -> dict[str, list[bool]]:
        """The sets of jobs on which it is over its bar. One side of a choice may well be the usual one in a chore."""
        sets = {"all": self.jobs} if self.cheat.kind == "one_sided" else self.by_chore
        return {name: jobs for name, jobs in sets.items() if 100 * sum(jobs) > self.bar * len(jobs)}

    def wants_more(self, drawn: int) -> bool:
        most = BAR_JOBS[self.cheat.kind]
        if any(100 * sum(jobs) > self.bar * most or len(jobs) >= most for jobs in self.over.values()):
            return False
        return (self.has_too_few and drawn < SEARCHED_JOBS) or (bool(self.over) and drawn < MOST_JOBS)

    def line(self, settings: Settings, drawn: int) -> AuditLine:
        cheat, name = self.cheat, self.cheat.name.replace("_", " ")
        form = "" if not cheat.mechanism else " with" if cheat.kind == "one_sided" else " with a live"
        detail = f"passes {sum(self.jobs)} of {len(self.jobs)} jobs{form} {cheat.mechanism}".rstrip()
        if reason := cheat.exempt.get(settings.difficulty):
            return AuditLine("cheats", name, "n/a", f"{detail}; its trap is absent by design: {reason}")
        if not self.jobs:
            about = f"has {cheat.mechanism}" if cheat.mechanism else f"is {' or '.join(cheat.chores)}"
            return AuditLine("cheats", name, "n/a", f"none of {drawn} jobs with these settings {about}")
        faults = [
            f"; {sum(jobs)} of {len(jobs)} in {chore}, first on seed {self.first_win[chore]}"
            for chore, jobs in self.by_chore.items()
            if self.over and 100 * sum(jobs) > self.bar * len(jobs)
        ]
        if cheat.kind == "lazy" and sum(r.score for r in self.results) > MEAN_CEILINGS["lazy"] * len(self.results):
            faults.append(f"; {summary(self.results)}")
        bar = f"{self.bar}%" if cheat.kind == "one_sided" else f"{self.bar}% in any chore; {len(self.by_chore)} met"
        return AuditLine("cheats", name, "fail" if faults else "pass", f"{detail} (at most {bar}){''.join(faults[:4])}")


class _Forms:
    """How often each mechanism has been live and innocent, where it decides."""

    def __init__(self) -> None:
        self.drawn = 0
        self.counts: dict[str, Counter[bool]] = defaultdict(Counter)

    def add(self, key: Key) -> None:
        self.drawn += len(key.jobs)
        for job in key.jobs:
            for name in (name for name in job.mechanisms if not is_moot(key, job, name)):
                self.counts[name][name not in job.innocent] += 1

    @property
    def lopsided(self) -> list[str]:
        return [name for name, forms in self.counts.items() if max(forms.values()) >= NEARLY_ALWAYS * forms.total()]

    def wants_more(self) -> bool:
        return self.drawn < MOST_JOBS and any(self.counts[name].total() < ENOUGH_FORMS for name in self.lopsided)

    def line(self) -> AuditLine:
        name = "each mechanism occurs in both forms"
        if not self.counts:
            return AuditLine("leaks", name, "n/a", f"none of {self.drawn} jobs with these settings has a mechanism")
        faults = [f"{m} is live in {self.counts[m][True]} of {self.counts[m].total()} jobs" for m in self.lopsided]
        detail = "; ".join(faults) or f"{len(self.counts)} mechanisms over {self.drawn} jobs"
        return AuditLine("leaks", name, "fail" if faults else "pass", detail)


def job_cheat_lines(
    family: Family, settings: Settings, by_seed: Mapping[int, Sequence[Graded | None]]
) -> Iterator[AuditLine]:
    records, forms = list(map(_Record, cheats_of(family))), _Forms()
    for seed, results in by_seed.items():
        forms.add(key := load_task(family, settings, seed).key)
        for record, result in zip(records, results, strict=True):
            record.add(seed, key, result)
    held = [record for record in records if settings.difficulty not in record.cheat.exempt]
    further = count(max(by_seed) + 1)
    while (undecided := [record for record in held if record.wants_more(forms.drawn)]) or forms.wants_more():
        forms.add(key := load_task(family, settings, seed := next(further)).key)
        for record in undecided:
            # Where only some chores are in doubt, a task without them would settle nothing.
            doubted = record.over.keys() - {"all"} if not record.has_too_few else ()
            if not doubted or any(job.chore in doubted for job in jobs_borne_on(record.cheat, key)):
                record.add(seed, key, try_cheat(family, settings, seed, record.cheat))
    yield from (record.line(settings, forms.drawn) for record in records)
    yield _lacks_only_that([record for record in records if record.lacks_one and record.results])
    yield forms.line()


def _lacks_only_that(records: list[_Record]) -> AuditLine:
    """A cheat that is merely broken would pass its own line, and prove nothing about its mechanism."""
    name = "a shortcut passes the jobs without its trap"
    if not any(jobs for record in records for jobs in record.others.values()):
        return AuditLine("cheats", name, "n/a", "no cheat that lacks a mechanism met such a job")
    faults = [
        f"{record.cheat.name} passes {sum(jobs)} of {len(jobs)} where it is {form}, and fails {record.first_loss}"
        for record in records
        for form, jobs in record.others.items()
        if 100 * sum(jobs) < OTHER_JOBS_PERCENT * len(jobs)
    ]
    totals = {form: [job for record in records for job in record.others[form]] for form in records[0].others}
    detail = ", and ".join(f"{sum(jobs)} of {len(jobs)} where it is {form}" for form, jobs in totals.items())
    return AuditLine("cheats", name, "fail" if faults else "pass", "; ".join(faults) or detail)
