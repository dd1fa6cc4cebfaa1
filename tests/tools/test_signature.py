from typing import Annotated, Literal, NotRequired

import jsonschema
import pytest
from pydantic import Field
from typing_extensions import TypedDict

from pagym.errors import ToolError
from pagym.tools.schemas import strict_schema
from pagym.tools.signatures import Signature, unknown_tool


class Item(TypedDict):
    path: str
    reason: NotRequired[str | None]


def tool(
    laptop: "OnlyForTypeChecking",  # noqa: F821
    query: str,
    page: Annotated[int, Field(ge=1)] = 1,
    status: Literal["done", "blocked"] | None = None,
    excluded: list[Item] | None = None,
    rows: list[list[str | float]] | None = None,
    deep: bool = False,
):
    """Do a
    thing.

    Args:
        query: Words, for
            example: hotel.
        page: Page.
        status: Status.
        excluded: Items.
        rows: Cells.
        deep: Flag.
    """


SIGNATURE = Signature(tool)


def test_the_schema_is_compact_and_documented():
    properties = SIGNATURE.schema["properties"]
    assert SIGNATURE.description == "Do a thing."
    assert properties["query"] == {"type": "string", "description": "Words, for example: hotel."}
    assert properties["page"] == {"type": "integer", "minimum": 1, "default": 1, "description": "Page."}
    assert "null" not in str(SIGNATURE.schema)


def test_a_strict_mode_call_fits_its_schema_and_loses_its_nulls():
    call = dict.fromkeys(SIGNATURE.schema["properties"]) | {"query": "q", "excluded": [{"path": "a", "reason": None}]}
    jsonschema.validate(call, strict_schema(SIGNATURE.schema))
    assert SIGNATURE.validate(call) == {"query": "q", "excluded": [{"path": "a"}]}


@pytest.mark.parametrize(
    ("name", "given", "meant"),
    [
        ("query", 2025, "2025"),
        ("query", {"a": 1}, '{"a": 1}'),
        ("page", "2", 2),
        ("deep", "True", True),
        ("excluded", '["a.pdf"]', [{"path": "a.pdf"}]),
        ("excluded", "[draft] a.pdf", [{"path": "[draft] a.pdf"}]),
        ("rows", '[["007", 2.5, 3]]', [["007", 2.5, 3]]),
    ],
)
def test_slips_with_one_reading_are_repaired(name, given, meant):
    assert SIGNATURE.validate({"query": "q", name: given})[name] == meant


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"query": None}, "query must be a string"),
        ({"pages": 2}, "Did you mean page. Use only: query, page"),
        ({"page": 0}, "page: .* 1"),
        ({"page": True}, "page must be a whole number"),
        ({"status": "ok"}, 'one of "done", "blocked"'),
        ({"excluded": [{}]}, r"excluded\[0\].path is required"),
        ({"excluded": '["a.pdf"'}, "excluded must be a list"),
        ({"rows": ["a", "b"]}, "must be a list"),
        ({"rows": [[None]]}, "a string or a number"),
    ],
)
def test_errors_name_the_argument_and_the_fix(arguments, message):
    with pytest.raises(ToolError, match=message):
        SIGNATURE.validate({"query": "q"} | arguments)


def test_an_undocumented_argument_is_refused():
    def bare(laptop, path: str):
        """Read."""

    with pytest.raises(TypeError, match="path"):
        Signature(bare)


@pytest.mark.parametrize("name", ["files_searchfiles_search", "file_serch", "functions.files_search"])
def test_an_unknown_tool_gets_a_suggestion(name):
    assert "Did you mean files_search?" in unknown_tool(name, ["files_read", "files_search"]).message
