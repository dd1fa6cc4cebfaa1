"""An issuer's mail that says which version of a statement is valid."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from pagym.world.records import Thread

from ..scene import Scene, moment
from . import wording
from .statements import Statement


def plant_notice(scene: Scene, rng: Random, versions: Sequence[Statement], valid: Statement) -> Thread:
    """Sometimes an earlier message names any version, so that only the latest word counts."""
    issuer, label = valid.issuer, valid.kind.label
    others = [version.control for version in versions if version is not valid]
    lines = [scene.pick(rng, *wording.NAMES_A_WITHDRAWN).format(withdrawn=number) for number in others]
    # It withdraws all the others, or all but one and names the valid one, so the count of numbers tells nothing.
    if rng.random() < 0.6:
        lines[rng.randrange(len(lines))] = scene.pick(rng, *wording.NAMES_THE_VALID).format(valid=valid.control)
    verdicts = ["\n".join([*rng.sample(lines, len(lines)), rng.choice(wording.ONE_STANDS)])]
    if rng.random() < 0.5:
        verdicts.insert(0, scene.pick(rng, *wording.NAMES_THE_VALID).format(valid=rng.choice(versions).control))
    day, messages = date(2026, 2, rng.randint(2, 20)), []
    sender = issuer.mailbox(rng.choice(wording.NOTICE_SENDERS))
    for verdict, openings in zip(verdicts, (wording.NOTICE_OPENINGS, wording.NOTICE_SEQUELS), strict=False):
        body = f"Dear {valid.holder.name},\n\n{rng.choice(openings).format(label=label)}\n\n{verdict}\n\n{issuer.name}"
        messages.append(scene.incoming(sender, moment(rng, day), body))
        day += timedelta(rng.randint(2, 8))
    return scene.thread(scene.pick(rng, *wording.NOTICE_SUBJECTS).format(label=label), *messages)
