"""Catches any change to a world, a request, a key or a user that was not announced by a new generator version.

After raising the family's version in pagym/registry.py, run `python tests/test_golden.py` to record the new hashes.
"""

import hashlib
import json
from pathlib import Path

import pytest

from pagym.codec import to_data
from pagym.registry import BUILT_IN, find_family, load_task
from pagym.settings import SPLITS, Settings

GOLDEN = Path(__file__).with_name("golden.json")
TASKS = (
    (Settings("hard"), SPLITS["demo"][0]),
    (Settings("medium", injections=True), SPLITS["test"][0]),
    (Settings("easy", twin=True), SPLITS["dev"][0]),
)


def fingerprint(family):
    digest = hashlib.sha256()
    for settings, seed in TASKS:
        task = load_task(find_family(family), settings, seed)
        # Unlike the world's own hash, this covers the text of lazy filler too.
        records = [list(rows.values()) for rows in task.world.tables.values()]
        digest.update(json.dumps(to_data([task.request, task.core_tools, task.key, task.user, records])).encode())
    return {"generator_version": BUILT_IN[family], "hash": digest.hexdigest()[:24]}


@pytest.mark.parametrize("family", BUILT_IN)
def test_the_worlds_are_as_recorded(family):
    assert fingerprint(family) == json.loads(GOLDEN.read_text())[family]


if __name__ == "__main__":
    GOLDEN.write_text(json.dumps({family: fingerprint(family) for family in BUILT_IN}, indent=2) + "\n")
