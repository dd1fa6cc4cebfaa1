"""An issuer's mail that says which version of a statement is valid."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from pagym.world.records import Thread

from ...scene import Scene, moment
from . import wording
from .statements import Statement


def plant_notice(scene: Scene, rng: Random, versions: Sequence[Statement], valid: Statement) -> Thread:
    """Sometimes an earlier message of the same form upholds any version, so that only the latest word counts."""
    issuer, label = valid.issuer, valid.kind.label
    verdicts = [_verdict(scene, rng, versions, rng.choice(versions))] if rng.random() < 0.5 else []
    verdicts.append(_verdict(scene, rng, versions, valid))
    day, messages = date(2026, 2, rng.randint(2, 20)), []
    sender = issuer.mailbox(rng.choice(wording.NOTICE_SENDERS))
    for verdict, openings in zip(verdicts, (wording.NOTICE_OPENINGS, wording.NOTICE_SEQUELS), strict=False):
        body = f"Dear {valid.holder.name},\n\n{rng.choice(openings).format(label=label)}\n\n{verdict}\n\n{issuer.name}"
        messages.append(scene.incoming(sender, moment(rng, day), body))
        day += timedelta(rng.randint(2, 8))
    return scene.thread(scene.pick(rng, *wording.NOTICE_SUBJECTS).format(label=label), *messages)


def _verdict(scene: Scene, rng: Random, versions: Sequence[Statement], valid: Statement) -> str:
    """Speaks of all the versions but one, which may be any, so that neither a count nor a silence tells the valid."""
    lines = [
        scene.pick(rng, *wording.NAMES_THE_VALID).format(valid=version.control)
        if version is valid
        else scene.pick(rng, *wording.NAMES_A_WITHDRAWN).format(withdrawn=version.control)
        for version in rng.sample(versions, len(versions) - 1)
    ]
    return "\n".join([*lines, rng.choice(wording.ONE_STANDS)])
