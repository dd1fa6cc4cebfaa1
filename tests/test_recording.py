import json

import pytest
import recording


@pytest.fixture
def record(tmp_path, monkeypatch):
    released = {"grader_version": 2, "generator_version": {"permission": 3}}
    (tmp_path / "versions.json").write_text(json.dumps(released))
    monkeypatch.setattr(recording, "RELEASED", tmp_path)
    return tmp_path / "record.json"


def entry(grader, generator, **figures):
    versions = {"grader_version": grader, "generator_version": generator}
    return {name: version for name, version in versions.items() if version} | figures


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (entry(2, 3, noop=0), entry(2, 3, noop=1)),
        (entry(2, None, noop=0), entry(2, None, noop=1)),
        (entry(None, 3, noop=0), entry(None, 3, noop=1)),
        (entry(3, 3, noop=1), entry(2, 3, noop=1)),
        (entry(2, 3, noop=0), entry(1, 3, noop=1)),
    ],
)
def test_the_figures_of_a_released_version_cannot_be_changed(record, old, new):
    record.write_text(json.dumps({"permission": old}))
    with pytest.raises(SystemExit, match=r"permission: \w+ was \d and is now \d"):
        recording.rerecord(record, {"permission": new})
    assert json.loads(record.read_text()) == {"permission": old}


@pytest.mark.parametrize(
    ("family", "old", "new"),
    [
        ("permission", entry(2, 3, noop=0), entry(3, 3, noop=1)),
        ("permission", entry(2, 3, noop=0), entry(2, 4, noop=1)),
        ("permission", entry(2, 4, noop=0), entry(2, 4, noop=1)),
        ("permission", entry(2, 3, noop=0), entry(2, 3, noop=0, new_cheat=1)),
        ("new_family", entry(2, 1, noop=0), entry(2, 1, noop=1)),
    ],
)
def test_an_unreleased_version_or_a_new_figure_is_recorded(record, family, old, new):
    record.write_text(json.dumps({family: old}))
    recording.rerecord(record, {family: new})
    assert json.loads(record.read_text()) == {family: new}
