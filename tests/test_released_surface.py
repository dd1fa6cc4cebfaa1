"""Everything in tests/released/surface.txt is still offered, in a form that the release's callers and files fit."""

import dataclasses
import inspect
import json
from itertools import takewhile

import pytest
from surface import BASES, LISTS, offered, read_surface, stored_types

from pagym.codec import Tagged, later, later_fields
from pagym.registry import env_id

RELEASED = read_surface()
PYTHON_NAMES = [line.removeprefix("python ") for line in RELEASED if line.startswith("python ")]


def names(words):
    return [word.removesuffix("?") for word in words if word != "*"]


def positional(words):
    return names(takewhile(lambda word: word != "*", words))


def breaks(released, now):
    for line, old in released.items():
        if (new := now.get(line)) is None:
            yield f"{line} is gone"
        elif lost := [name for name in names(old) if name not in names(new)]:
            yield f"{line} lost {lost}"
        elif line.split()[0] in LISTS:
            continue
        elif positional(new)[: len(positional(old))] != positional(old):
            yield f"{line} changed its order"
        elif required := [name for name in names(new) if name in new and name not in old]:
            yield f"{line} now requires {required}"


def unmarked_fields(released, kinds):
    for line, kind in kinds.items():
        for field in inspect.signature(kind).parameters if line in released else ():
            if field not in names(released[line]) and field not in later_fields(kind):
                yield f"{line}.{field}"


def untagged(kind):
    if "__dataclass_fields__" in vars(kind) and "tag" not in vars(kind):
        yield kind
    for child in kind.__subclasses__():
        if child.__module__.startswith("pagym."):
            yield from untagged(child)


def test_the_released_surface_is_still_offered():
    assert list(breaks(RELEASED, offered(PYTHON_NAMES, stored_types()))) == []


def test_a_field_added_to_a_released_stored_type_is_marked_as_later():
    assert list(unmarked_fields(RELEASED, stored_types())) == []


def test_every_stored_kind_gives_its_own_tag():
    stored_types()  # imports every kind
    assert [kind for base in BASES.values() for kind in untagged(base)] == []


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("a b? * c?", None),
        ("a? b? d? * e? c?", None),
        ("a b? c?", None),
        ("a * c?", "lost ['b']"),
        ("a b? * d?", "lost ['c']"),
        ("a d? b? * c?", "changed its order"),
        ("a * b? c?", "changed its order"),
        ("a b * c?", "now requires ['b']"),
        ("a b? * c? d", "now requires ['d']"),
    ],
)
def test_only_a_change_that_would_break_a_caller_is_reported(words, complaint):
    found = list(breaks({"python f": ["a", "b?", "*", "c?"]}, {"python f": words.split()}))
    assert found == ([f"python f {complaint}"] if complaint else [])


def test_a_list_may_grow_in_any_order_but_not_shrink():
    released = {"cheats f": ["a", "b"]}
    assert list(breaks(released, {"cheats f": ["c", "b", "a"]})) == []
    assert list(breaks(released, {"cheats f": ["a"]})) == ["cheats f lost ['b']"]


def test_a_name_that_no_longer_imports_is_reported():
    gone = ["pagym.money:nothing", "pagym.nowhere:amount"]
    released = {f"python {name}": [] for name in gone}
    assert list(breaks(released, offered(gone, {}))) == [f"{line} is gone" for line in released]


def test_a_new_field_is_reported_until_it_is_marked():
    kind = dataclasses.make_dataclass("Parcel", ["id", ("pounds", int, 0)])
    released, now = {"table parcels": ["id"]}, {"table parcels": kind}
    assert list(unmarked_fields(released, now)) == ["table parcels.pounds"]
    later("pounds")(kind)
    assert list(unmarked_fields(released, now)) == []


def test_a_kind_that_only_inherits_a_tag_is_reported():
    class Shape(Tagged):
        pass

    @dataclasses.dataclass
    class Box(Shape, tag="box"):
        __module__ = "pagym.money"

    @dataclasses.dataclass
    class Cube(Box):
        __module__ = "pagym.money"

    assert list(untagged(Shape)) == [Cube]


def test_our_list_covers_the_shared_one(shared):
    theirs = json.loads((shared / "released" / "surface-04337d1.json").read_text())
    assert set(map(env_id, theirs["families"])) <= set(RELEASED["ids gymnasium"])
    for name, arguments in theirs["api"].items():
        ours = [word for word in names(RELEASED[f"python {name}"]) if not word.startswith("*")]
        assert ours[: len(arguments)] == arguments, name
    for command, flags in theirs["cli"].items():
        assert set(flags) <= set(names(RELEASED[f"command {command}"])), command
    for tool, arguments in theirs["tools"].items():
        words = {name if name in arguments["required"] else f"{name}?" for name in arguments["all"]}
        assert words <= set(RELEASED[f"tool {tool}"]), tool
