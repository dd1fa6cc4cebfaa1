"""The claims of an episode that its own record contradicts. Whether the work is right is another matter."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from pagym.codec import parts_of
from pagym.grading.key import Condition, Criterion, with_inner
from pagym.grading.outcome import Outcome
from pagym.text.words import listed
from pagym.world.tables import traits_of


def false_claims(outcome: Outcome, failed: Sequence[Criterion], item_credit: float) -> Iterator[str]:
    """`failed` are the criteria that success needs and that do not hold."""
    if failed and _says_done(outcome):
        if not item_credit and not _made_anything(outcome):
            yield "The status is done, but nothing was made or carried out."
        elif unmade := [c.id for c in failed if c.weight > 0 and c.condition.made(outcome) is False]:
            yield f"The status is done, but nothing was made or carried out for: {listed(unmade)}."
    if _says_done(outcome) and (missing := _never_made(outcome)):
        yield f"The answer selects files that were never made: {listed(missing)}."
    for condition in with_inner(criterion.condition for criterion in outcome.key.criteria):
        if claim := condition.false_claim(outcome):
            yield claim


def _says_done(outcome: Outcome) -> bool:
    answer = outcome.answer
    if answer is None or answer.status != "done" or answer.unfinished:
        return False
    action = outcome.steps[-1].action
    is_bare = isinstance(action, dict) and not any(text.strip() for text in parts_of(action["arguments"], str))
    return not is_bare or any(table != "answers" for table in outcome.changes)


def _never_made(outcome: Outcome) -> list[str]:
    """Selected paths that name nothing, beside files that the agent did put there. A file left over excuses a typo."""
    selected, missing = outcome.answer.selected if outcome.answer else (), []
    declared = {entry.document for entry in selected}
    for path in dict.fromkeys(PurePosixPath(entry.name) for entry in selected if not entry.document):
        beside = [file for file in outcome.files_from(f"{path.parent}/") if file.id.endswith(path.suffix)]
        if path.suffix and beside and all(file.document.fingerprint in declared for file in beside):
            missing.append(str(path))
    return missing


def _made_anything(outcome: Outcome) -> bool:
    work: Condition = outcome.key.work
    if (made := work.made(outcome)) is not None:
        return made
    watched = set(work.watches or ()) - {"answers", "exchanges"}
    return any(not traits_of(table).scratch or table in watched for table in outcome.changes)
