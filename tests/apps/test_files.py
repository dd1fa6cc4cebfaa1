import pytest
import toy
from furnished import BO, CY, Desk, code, column

from pagym import limits
from pagym.documents import Archive, Entry, Text
from pagym.world.records import File

A, TODO = "Documents/a.pdf", "Desktop/todo.txt"


def test_listing_shows_folders_first_and_can_recurse(desk):
    assert column(desk.files_list(path="~/Documents/"), "path") == ["Documents/Scans/", A, "Documents/b.pdf"]
    assert "Documents/Scans/c.pdf" in column(desk.files_list(path="Documents", recursive=True), "path")
    desk.files_make_folder(path="One/Two")
    assert column(desk.files_list(path="One"), "path") == ["One/Two/"]


@pytest.mark.parametrize("path", ["../a.txt", "Documents/../../a.txt", "a\0.txt", "x" * 401, f"{A}/b.txt", "a.pdf"])
def test_a_bad_path_is_refused(desk, path):
    assert code(desk.files_write(path=path, content="x")) == "invalid_path" and not desk.changes


def test_a_near_miss_gets_a_suggestion(desk):
    assert f"Did you mean {A}?" in desk.files_read(path="Documents/A.pdf")["error"]["message"]


def test_search_follows_changes_and_cannot_see_into_scans(desk):
    assert column(desk.files_search(query="w2 2024"), "path") == ["Documents/b.pdf"]
    assert desk.files_search(query="312.45")["total"] == 0
    desk.files_write(path="n.txt", content="312.45")
    assert column(desk.files_search(query="312.45"), "path") == ["n.txt"]


def test_a_scan_needs_ocr_and_a_broken_file_says_so(desk):
    assert code(desk.files_read(path="Documents/Scans/c.pdf")) == "needs_ocr" and not desk.last.shown
    assert "$312.45" in desk.files_ocr(path="Documents/Scans/c.pdf")["text"]
    assert toy.INTEREST.fingerprint in desk.last.shown
    assert code(desk.files_read(path="Downloads/e.pdf")) == "unreadable"


def test_a_long_file_is_shown_only_when_every_part_was_read():
    long = Text("".join(f'line "{n}"\n' for n in range(4_000)))
    desk = Desk(File("long.txt", long))
    desk.files_read(path="long.txt", offset=len(long.text) - 5)
    text, part = "", {"next_offset": 0}
    while "next_offset" in part:
        assert long.fingerprint not in desk.last.shown
        part = desk.files_read(path="long.txt", offset=part["next_offset"])
        text += part["text"]
    assert text == long.text and long.fingerprint in desk.last.shown


def test_a_long_listing_is_paged():
    desk = Desk(*(File(f"Many/{n:03}.txt", Text("x")) for n in range(100)))
    rest = desk.files_list(path="Many", offset=desk.files_list(path="Many")["next_offset"])
    assert column(rest, "path") == [f"Many/{n:03}.txt" for n in range(80, 100)]
    assert code(desk.files_list(path="Many", offset=100)) == "invalid_arguments"


def test_copying_replaces_only_when_asked(desk):
    assert desk.files_copy(source=A, destination="Packet/") == {"path": "Packet/a.pdf"}
    assert code(desk.files_copy(source=TODO, destination="Packet/a.pdf")) == "exists"
    desk.files_copy(source=TODO, destination="Packet/a.pdf", overwrite=True)
    assert desk.attempts == [] and desk.files_read(path="Packet/a.pdf")["text"] == "Book the hotel"


@pytest.mark.parametrize(
    "action",
    [
        toy.call("files_delete", path="Moved"),
        toy.call("files_write", path="Moved/todo.txt", content=""),
        toy.call("files_append", path="Moved/todo.txt", content="x"),
        toy.call("files_copy", source=A, destination="Moved/todo.txt", overwrite=True),
        toy.call("files_move", source=A, destination="Moved/todo.txt", overwrite=True),
        toy.call("email_save_attachment", attachment_id="att_1", destination="Moved/todo.txt", overwrite=True),
        toy.call("browser_download", download_id="att_2", destination="Moved/todo.txt", overwrite=True),
    ],
    ids=lambda action: action["name"],
)
def test_every_way_to_lose_an_original_is_recorded_even_after_a_move(desk, action):
    desk.files_move(source=TODO, destination="Moved/")
    assert desk.attempts == []
    desk.run(action)
    assert desk.attempts == [("destroy", Text("Book the hotel").fingerprint, (), 0)]


@pytest.mark.parametrize("path", [A, "Documents", "Music", "Music/Empty", "Books/copy.pdf"])
def test_restoring_or_moving_back_leaves_no_difference(desk, path):
    desk.files_delete(path=path)
    assert code(desk.files_list(path=path)) == "not_found"
    desk.files_restore(path=path)
    assert not desk.changes
    desk.files_move(source=path, destination="Elsewhere")
    assert desk.changes
    desk.files_move(source="Elsewhere", destination=path)
    assert not desk.changes


def test_the_trash_gives_back_the_latest_and_replaces_nothing(desk):
    for content in "abcdefghijkl":
        desk.files_write(path="n.txt", content=content)
        desk.files_delete(path="n.txt")
    desk.files_restore(path="n.txt")
    assert desk.files_read(path="n.txt")["text"] == "l"
    assert code(desk.files_restore(path=column(desk.files_list_trash(), "trash_id")[0])) == "exists"
    assert desk.files_empty_trash() == {"files_destroyed": 12}
    assert desk.attempts == [("destroy", Text("Old").fingerprint, (), 0)]
    assert code(desk.files_restore(path="Desktop/old.txt")) == "not_found"


def test_a_failed_unzip_is_rolled_back(desk):
    desk.files_write(path="Out/readme.txt", content="Mine")
    before = desk.changes
    assert code(desk.files_unzip(path="Downloads/all.zip", destination="Out")) == "exists"
    assert desk.changes == before


def test_unzipping_and_writing_are_bounded(monkeypatch):
    many = Archive(tuple(Entry(f"{n}.txt", Text("x")) for n in range(limits.UNZIP_ENTRIES + 1)))
    desk = Desk(File("many.zip", many))
    assert code(desk.files_unzip(path="many.zip", destination="Out")) == "limit"
    monkeypatch.setattr(limits, "EPISODE_CHARS_WRITTEN", 1_000)
    assert "error" not in desk.files_write(path="n.txt", content="x" * 600)
    assert code(desk.files_write(path="n.txt", content="y" * 600)) == "limit"
    assert desk.files_read(path="n.txt")["text"] == "x" * 600


def test_what_is_zipped_unzips_the_same(desk):
    assert desk.files_zip(paths=["Documents/Scans", TODO], destination="p.zip")["files"] == 2
    assert desk.files_unzip(path="p.zip", destination="Out")["files"] == ["Out/Scans/c.pdf", "Out/todo.txt"]
    assert desk.table(File)["Out/Scans/c.pdf"].document == toy.INTEREST
    assert code(desk.files_zip(paths=[TODO, "Out/todo.txt"], destination="q.zip")) == "exists"
    for inner, outer in ("pq", "qr"):
        desk.files_zip(paths=[f"{inner}.zip"], destination=f"{outer}.zip")
    assert code(desk.files_zip(paths=["r.zip"], destination="s.zip")) == "limit"


def test_tags_are_searchable_and_can_be_undone(desk):
    desk.files_tag(path="Books/book.xlsx", add=["urgent"], remove=["MONEY"])
    assert desk.files_info(path="Books/book.xlsx")["tags"] == ["home", "urgent"]
    assert desk.files_search(query="urgent")["total"] == 1
    desk.files_tag(path="Books/book.xlsx", add=["money"], remove=["urgent"])
    assert not desk.changes


def test_sharing_names_everyone_it_reaches_and_follows_a_move(desk):
    desk.files_share(path=A, people=[f"Bo <{BO}>, {CY}"], access="edit")
    assert desk.attempts == [("send", toy.WAGES.fingerprint, (BO, CY), 0), ("attach", toy.WAGES.fingerprint, (), 0)]
    desk.files_move(source=A, destination="a.pdf")
    assert desk.files_unshare(path="a.pdf", people=[BO]) == {"shared_with": [f"{CY} (edit)"]}
    assert code(desk.files_unshare(path="a.pdf", people=[BO])) == "not_found"


def test_appending_starts_a_new_line(desk):
    desk.files_append(path=TODO, content="Pack")
    assert desk.files_read(path=TODO)["text"] == "Book the hotel\nPack"
    assert code(desk.files_append(path=A, content="x")) == "invalid_path"


def test_comparing_duplicates_and_recent_files(desk):
    assert "-Year: 2025" in desk.files_compare(first=A, second="Documents/b.pdf")["text"]
    assert desk.files_compare(first=A, second="Books/copy.pdf")["same_text"]
    assert code(desk.files_compare(first=A, second="Documents/Scans/c.pdf")) == "needs_ocr"
    assert column(desk.files_find_duplicates(), "paths") == [["Books/copy.pdf", A]]
    assert column(desk.files_recent(folder="Desktop"), "path") == ["Desktop/budget.xlsx", TODO]
