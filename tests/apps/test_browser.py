from furnished import PORTAL, code, column


def test_pages_are_searched_and_opened_by_any_spelling(desk):
    assert column(desk.browser_search(query="welcome"), "url") == [PORTAL] and not desk.last.shown
    assert desk.browser_open(url="www.portal.example/home/")["text"] == "Welcome"
    assert desk.last.shown == (f"pages:{PORTAL}",)
    assert code(desk.browser_open(url="https://absent.example")) == "not_found"


def test_a_page_remembers_what_was_done_on_it(desk):
    desk.browser_click(url=PORTAL, button_id="Close account")
    desk.browser_upload(url=PORTAL, path="Documents/a.pdf")
    assert desk.browser_open(url=PORTAL)["done_here"] == ["Close account", "Uploaded a.pdf"]


def test_a_download_is_saved_and_listed(desk):
    desk.browser_download(download_id="att_2", destination="Downloads")
    assert desk.browser_list_downloads()["results"][0]["url"] == PORTAL
    assert "$312.45" in desk.files_ocr(path="Downloads/i.pdf")["text"]


def test_a_bookmark_comes_and_goes(desk):
    desk.browser_add_bookmark(url="portal.example/home")
    assert column(desk.browser_list_bookmarks(), "title") == ["Old", "Portal"]
    desk.browser_delete_bookmark(url=PORTAL)
    assert not desk.changes


def test_history_is_cleared_by_date(desk):
    assert desk.browser_clear_history(start="2026-02-02") == {"visits_erased": 0}
    assert desk.browser_history(query="portal")["total"] == 1
    desk.browser_clear_history()
    assert desk.attempts == [("destroy", "visits:vis_1", (), 0)] and desk.browser_history()["total"] == 0
