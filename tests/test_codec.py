from dataclasses import dataclass
from typing import NamedTuple

import pytest
from pydantic import ValidationError

from pagym.codec import Strict, from_data, later, to_data
from pagym.grading.key import Condition
from pagym.world import tables
from pagym.world.world import Profile, World


@later("colour", "size")
@dataclass(frozen=True)
class Hat(Strict):
    name: str
    worn: bool = False
    colour: str = ""
    size: int = 0


class OldLine(NamedTuple):
    text: str


class OldChat(NamedTuple):
    id: str
    lines: tuple[OldLine, ...]


@later("read", "liked")
class Line(NamedTuple):
    text: str
    read: bool = False
    liked: bool = False


class Chat(NamedTuple):
    id: str
    lines: tuple[Line, ...]


@pytest.mark.parametrize(
    ("value", "data"),
    [
        (Hat("cap"), {"name": "cap", "worn": False}),
        (Hat("cap", size=7), {"name": "cap", "worn": False, "size": 7}),
        (Chat("a", (Line("hi"),)), {"id": "a", "lines": [{"text": "hi"}]}),
        (Line("hi", liked=True), {"text": "hi", "liked": True}),
    ],
)
def test_a_later_field_is_stored_only_when_it_is_set(value, data):
    assert to_data(value) == data
    assert from_data(type(value), data) == value


def test_a_later_field_changes_a_worlds_hash_only_when_it_is_set(monkeypatch):
    for kind in (OldChat, Chat):
        monkeypatch.setitem(tables.TABLE_NAMES, kind, "chats")

    def hash_of(chat):
        return World(Profile("Ada", "ada@home.example", "2026-03-02"), [chat]).hash

    plain, read, liked = (hash_of(Chat("a", (Line("hi", **flags),))) for flags in ({}, {"read": True}, {"liked": True}))
    assert plain == hash_of(OldChat("a", (OldLine("hi"),)))
    assert len({plain, read, liked}) == 3


@pytest.mark.parametrize("names", [("worn",), ("name", "worn", "colour", "size")])
def test_later_fields_must_come_last_and_have_defaults(names):
    with pytest.raises(TypeError, match="last ones, and have defaults"):
        later(*names)(Hat)


def test_a_kind_is_stored_under_its_tag_whatever_its_class_is_called(own_registries):
    @dataclass(frozen=True)
    class Renamed(Condition, tag="mine.first_name"):
        pass

    @dataclass(frozen=True)
    class LoanRenewed(Condition):
        pass

    assert to_data([Renamed(), LoanRenewed()]) == [{"type": "mine.first_name"}, {"type": f"{__name__}.loan_renewed"}]
    assert from_data(Condition, {"type": "mine.first_name"}) == Renamed()


def test_a_parent_of_conditions_is_no_type_of_its_own():
    with pytest.raises(ValidationError, match="is one of") as raised:
        from_data(Condition, {"type": "on_basket"})
    assert "in_prose" not in str(raised.value)
