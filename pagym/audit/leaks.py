"""Can the right document be picked out from names, folders, ids, timestamps and search rank alone?"""

import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pagym.codec import parts_of
from pagym.grading.checks.effects import Mailed
from pagym.grading.key import Item, Key, LookAlike, Packet
from pagym.task import Task
from pagym.world.locations import Location, locations

_FEATURES = 4096
_ROUNDS = 150


class LineUp(NamedTuple):
    """The documents that compete for one slot."""

    features: list[list[int]]
    right: list[bool]
    slot: str
    """For a job's document, its chore."""


def line_ups(task: Task) -> list[LineUp]:
    return [
        LineUp(
            [_features(place, places, item.id) for place in places],
            [place.document.fingerprint in item.accepted for place in places],
            item.id,
        )
        for item, places in contenders(task)
    ]


def contenders(task: Task) -> list[tuple[Item, list[Location]]]:
    """Each slot that has both right and wrong documents, with the places where they are kept."""
    packet = Packet(tuple(_versions(task.key))) if task.key.jobs else task.key.documents
    kept = locations(task.world, lazy_too=False)
    if not all(document in kept for document in packet.slots):
        kept = locations(task.world)
    found = []
    for item in packet.items:
        documents = dict.fromkeys([*item.accepted, *(decoy.document for decoy in item.look_alikes)])
        # Every search lists its hits newest first, so this is their rank whatever the query.
        places = [place for document in documents for place in kept.get(document, ())]
        places.sort(key=lambda place: (place.time, place.id), reverse=True)
        right = [place.document.fingerprint in item.accepted for place in places]
        if any(right) and not all(right):
            found.append((item, places))
    return found


def _versions(key: Key) -> Iterator[Item]:
    """Each document that a job sends, as a slot."""
    chores = {job.id: job.chore for job in key.jobs}
    for criterion in key.criteria:
        for mail in parts_of(criterion, Mailed):
            if mail.wanted and mail.document and criterion.id in chores:
                wrong = tuple(LookAlike(document, "", "") for document in mail.wrong_documents)
                yield Item(chores[criterion.id], "", (mail.document,), wrong)


def _features(place: Location, rivals: list[Location], slot: str) -> list[int]:
    def position(name: str, key: str) -> list[str]:
        order = sorted(rivals, key=lambda rival: str(getattr(rival, key))) if key else rivals
        rank = order.index(place)
        return [
            f"{name} {min(rank, 3)}",
            f"{name} from end {min(len(order) - 1 - rank, 3)}",
            f"{name} quarter {4 * rank // len(order)}",
        ]

    tokens = [f"name {token}" for token in re.findall(r"[a-z]+|\d+|\(|_", place.name.lower())]
    names = [
        *tokens,
        *(f"{slot} {token}" for token in tokens),
        *position("rank", ""),
        *position("id order", "id"),
        *position("name order", "name"),
        f"folder {place.holder if place.kind == 'file' else place.kind}",
        f"zipped {bool(place.entry)}",
        f"id ends {place.id[-1]}",
        f"month {place.time[:7]}",
        f"hour {place.time[11:13]}",
        f"name length {len(place.name) // 8}",
        f"same name {sum(rival.name == place.name for rival in rivals)}",
    ]
    return sorted({zlib.crc32(name.encode()) % _FEATURES for name in names})


def accuracy_and_chance(by_seed: list[list[LineUp]]) -> tuple[float, float]:
    """Percentages. A classifier is trained on half of the seeds and tried on the others, both ways round."""
    halves = [[line_up for seed in by_seed[start::2] for line_up in seed] for start in (0, 1)]
    hits, chances = [], []
    for training, unseen in (halves, halves[::-1]):
        weights = _train(training)
        for line_up in unseen:
            scores = np.array([weights[features].sum() for features in line_up.features])
            hits.append(np.array(line_up.right)[scores >= scores.max() - 1e-12].mean())
            chances.append(np.mean(line_up.right))
    return 100 * float(np.mean(hits)), 100 * float(np.mean(chances))


def _train(training: list[LineUp]) -> NDArray[np.float64]:
    """A softmax over each line-up, fitted by Adagrad with a little weight decay."""
    weights, squares = np.zeros(_FEATURES), np.full(_FEATURES, 1.0)
    documents = [features for line_up in training for features in line_up.features]
    if not documents:
        return weights
    feature = np.concatenate(documents)
    document = np.repeat(np.arange(len(documents)), [len(features) for features in documents])
    group = np.repeat(np.arange(len(training)), [len(line_up.right) for line_up in training])
    target = np.concatenate([np.array(line_up.right) / sum(line_up.right) for line_up in training])
    for _ in range(_ROUNDS):
        odds = np.exp(np.bincount(document, weights[feature]))
        error = target - odds / np.bincount(group, odds)[group]
        gradient = np.bincount(feature, error[document], _FEATURES) - 2.0 * weights
        squares += gradient**2
        weights += 0.3 * gradient / np.sqrt(squares)
    return weights
