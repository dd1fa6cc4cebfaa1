"""Catches any change to a world, a request, a key, a user or a catalog that no new generator version announced.

After raising the family's version in pagym/registry.py, record the new hashes with
`PYTHONPATH=tests/support python tests/test_golden.py`.
"""

import hashlib
import json
from pathlib import Path

import pytest
from recording import rerecord

from pagym.codec import to_data
from pagym.registry import BUILT_IN, find_family, load_task
from pagym.settings import SPLITS, Settings
from pagym.tools import toolbox

GOLDEN = Path(__file__).with_name("golden.json")
TASKS = (
    (Settings("hard"), SPLITS["demo"][0]),
    (Settings("medium", injections=True), SPLITS["test"][0]),
    (Settings("easy", twin=True), SPLITS["dev"][0]),
)


def fingerprint(family):
    digest, catalog = hashlib.sha256(), hashlib.sha256()
    for settings, seed in TASKS:
        task = load_task(find_family(family), settings, seed)
        # Unlike the world's own hash, this covers the text of lazy filler too.
        records = [list(rows.values()) for rows in task.world.tables.values()]
        digest.update(json.dumps(to_data([task.request, task.core_tools, task.key, task.user, records])).encode())
        arguments = {name: list(tool.spec["parameters"]["properties"]) for name, tool in toolbox(task.apps).items()}
        catalog.update(json.dumps(arguments).encode())
    return {"generator_version": BUILT_IN[family], "hash": digest.hexdigest()[:24], "tools": catalog.hexdigest()[:12]}


@pytest.mark.parametrize("family", BUILT_IN)
def test_the_worlds_are_as_recorded(family):
    assert fingerprint(family) == json.loads(GOLDEN.read_text())[family]


if __name__ == "__main__":
    rerecord(GOLDEN, {family: fingerprint(family) for family in BUILT_IN})
