"""The faults of a key's jobs: one that no record can belong to, or that is graded amiss."""

from collections import Counter
from collections.abc import Iterator

from pagym.codec import parts_of
from pagym.grading.checks.jobs import JobDone
from pagym.grading.key import Key


def job_faults(key: Key) -> Iterator[str]:
    ids = Counter(job.id for job in key.jobs)
    yield from (f"two jobs have the id {id!r}" for id, times in ids.items() if times > 1)
    for job in key.jobs:
        if not job.marks and not job.names:
            yield f"{job.id} has no marks and no names, so no record can belong to it"
        if unknown := [name for name in job.innocent if name not in job.mechanisms]:
            yield f"{job.id} calls {unknown[0]!r} innocent, which is not among its mechanisms"
    for criterion in key.criteria:
        for done in parts_of(criterion, JobDone):
            if done.job not in ids:
                yield f"{criterion.id} grades the job {done.job!r}, and there is no such job"
            elif criterion.id in ids and done.job != criterion.id:
                yield f"{criterion.id} grades the records of {done.job}, and not its own"
