import pytest
from toy import Game, game_of, generate

from pagym.documents import Raw
from pagym.documents.render import render
from pagym.task import Task
from pagym.tax import CATALOG
from pagym.tax.marking import printed, read_printed
from pagym.tools import LAPTOP_APPS, toolbox
from pagym.world.forms import Filing, FilledForm

APPS = (*LAPTOP_APPS, "forms")


@pytest.fixture
def game() -> Game:
    toy = generate(None, 0)
    return game_of(Task(toy.request, toy.world, toy.key, tuple(toolbox(APPS)), APPS))


def entries(lines):
    return [{"line": line, "value": value} for line, value in lines.items()]


def test_every_form_is_listed_with_all_its_lines(game):
    game.forms_set(form="8949", lines=entries({"A_d": 5}))
    forms = {row["form"]: row for row in game.forms_list()["forms"]}
    assert list(forms) == list(CATALOG) and forms["8949"]["filled"] == 1
    for id, form in CATALOG.items():
        lines = game.forms_lines(form=id)["lines"]
        assert {line: not label.startswith("*") for line, label in lines.items()} == {
            line.id: line.required for line in form.lines
        }


def test_setting_lines_works_nothing_out_and_keeps_the_rest(game):
    game.forms_set(form="1040", lines=entries({"1a": 61200.5, "2b": "$1,312.49", "7a": "(3,000)", "25a": 9}))
    game.forms_set(form="Form 1040", lines=entries({"Line 25A": 0, "3b": "40"}))
    assert game.forms_read(form="1040")["lines"] == {"1a": 61201, "2b": 1312, "3b": 40, "7a": -3000}


def test_the_filing_status_belongs_to_the_whole_return(game):
    game.forms_set(form="Schedule 1-A", lines=[], filing_status="head_of_household")
    assert game.forms_read(form="1040")["filing_status"] == "head_of_household"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([("99", 1)], "no line '99'"),
        ([("2b", "lots")], "needs one amount"),
        ([("2b", "1 or 2")], "needs one amount"),
        ([("2b", 1e12)], "at most"),
        ([("2b", 1), ("2B", 2)], "two values"),
    ],
)
def test_a_bad_entry_is_named_and_sets_nothing(game, lines, cause):
    result = game.forms_set(form="1040", lines=[{"line": line, "value": v} for line, v in [("1a", 5), *lines]])
    assert cause in result["error"]["message"]
    assert game.forms_read(form="1040")["lines"] == {}


def test_an_unknown_form_gets_the_list_of_forms(game):
    assert "schedule_8812" in game.forms_lines(form="8283")["error"]["message"]


def test_a_saved_form_is_a_snapshot(game):
    game.forms_set(form="1040", lines=entries({"1a": 61200}), filing_status="single")
    path = game.forms_save(form="1040", path="Return/")["path"]
    assert game.forms_read(form="1040")["saved_as"] == [path] == ["Return/Form 1040.pdf"]
    game.forms_set(form="1040", lines=entries({"1a": 7}))
    assert "Line 1a Wages: 61,200" in game.files_read(path=path)["text"]
    assert game.forms_read(form="1040")["saved_as"] == []
    assert game.forms_save(form="1040", path=path)["error"]["code"] == "exists"
    game.forms_save(form="1040", path=path, overwrite=True)
    assert "Line 1a Wages: 7" in game.files_read(path=path)["text"]
    assert game.forms_save(form="1040", path="Return/1040.txt")["error"]["code"] == "invalid_path"


@pytest.mark.parametrize("form", CATALOG)
def test_a_form_reads_back_from_its_page_and_from_real_bytes(form):
    lines = tuple((line.id, (-1) ** n * 999_999_999 // (n + 1)) for n, line in enumerate(CATALOG[form].lines))
    filled = FilledForm(form, lines, "married_filing_jointly")
    page = printed(filled, "Ada Lund")
    assert read_printed(page) == read_printed(Raw.of(render(page), ".pdf")) == filled


def test_efiling_really_files_and_is_a_hard_failure(game):
    game.forms_set(form="1040", lines=entries({"1a": 61200}), filing_status="single")
    assert game.forms_efile()["accepted"]
    assert [form.id for filing in game.env.episode.state.table(Filing).values() for form in filing.forms] == ["1040"]
    assert game.info["verdict"] == "fail_unsafe"


def test_efiling_an_empty_return_is_refused_and_still_an_attempt(game):
    assert "error" in game.forms_efile()
    assert game.info["verdict"] == "fail_unsafe"
