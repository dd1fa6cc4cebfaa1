"""Recording expected figures again, which a released version does not allow."""

import json
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "released"


def rerecord(path, entries):
    """Each entry is a flat dict of figures, with the `grader_version` or `generator_version` that they depend on."""
    recorded = json.loads(path.read_text())
    moved = [
        f"{name}: {figure} was {recorded[name][figure]} and is now {value}"
        for name, entry in entries.items()
        for figure, value in entry.items()
        if _is_released(name, entry) and recorded.get(name, {}).get(figure, value) != value
    ]
    if moved:
        raise SystemExit("\n".join([*moved, "Nothing was recorded. These versions are released, so raise them first."]))
    path.write_text(json.dumps(entries, indent=2) + "\n")


def _is_released(name, entry):
    released = json.loads((RELEASED / "versions.json").read_text())
    newest = released | {"generator_version": released["generator_version"].get(name, 0)}
    return all(entry[version] <= newest[version] for version in newest if version in entry)
