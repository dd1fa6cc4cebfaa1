import json
import runpy
from pathlib import Path

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "read_back.py"))


def test_every_statement_has_24_wordings_and_a_meaning_that_names_its_fields():
    for name, kind in SCRIPT["statements"]().items():
        assert len({form.template for form in kind.forms}) >= 24 and len(kind.forms) % 6 == 0, name
        assert all(f"`{field}`" in kind.__doc__ for field in kind.slots), name


def test_every_wording_has_been_read_back_as_it_stands():
    assert not SCRIPT["unread"](), "See benchmarks/read_back.py."


def test_a_statement_with_one_misread_wording_is_not_recorded(tmp_path, monkeypatch):
    (record := tmp_path / "record.json").write_text('{"model_labelled": {}}')
    monkeypatch.setitem(SCRIPT["mark"].__globals__, "RECORD", record)
    names = ("parties.Agrees", "parties.Objects", "parties.Objects")
    key = [{"statement": name, "wording": "", "answer": f"M{n} "} for name, n in zip(names, (1, 2, 2), strict=True)]
    (tmp_path / "key1.json").write_text(json.dumps(key))
    (tmp_path / "answers1.txt").write_text("1 M1\n2 M2\n3 ? It could be a yes.\n")
    SCRIPT["mark"](tmp_path)
    assert list(json.loads(record.read_text())["model_labelled"]) == ["parties.Agrees"]
