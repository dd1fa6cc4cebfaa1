"""Searching the web, and what the browser remembers."""

from pagym.apps.browser.pages import find_page
from pagym.apps.toolkit.dates import day_range
from pagym.apps.toolkit.edits import checked_text, discard
from pagym.apps.toolkit.paging import Offset, page_of_rows
from pagym.apps.toolkit.search import matching, snippet
from pagym.lazy import force
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.arrangements import Bookmark, Download
from pagym.world.records import Visit, WebPage
from pagym.world.tables import ref


@tool("read")
def browser_search(laptop: Laptop, query: str, offset: Offset = 0) -> Result:
    """Search the web.

    Args:
        query: Words that must all occur.
        offset: Where to continue.
    """
    pages = sorted(matching(laptop, WebPage, _indexed_text, query), key=lambda page: page.id)
    return page_of_rows(
        laptop, pages, offset, lambda p: {"url": p.id, "title": p.title, "snippet": snippet(force(p.body), query)}
    )


def _indexed_text(page: WebPage) -> str:
    return f"{page.title}\n{page.id}\n{force(page.body)}"


@tool("read")
def browser_list_bookmarks(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the bookmarks.

    Args:
        offset: Where to continue.
    """
    bookmarks = sorted(laptop.table(Bookmark).values())
    return page_of_rows(laptop, bookmarks, offset, lambda mark: {"url": mark.id, "title": mark.title}, shows=ref)


@tool("change")
def browser_add_bookmark(laptop: Laptop, url: str, title: str = "") -> Result:
    """Bookmark a page.

    Args:
        url: The address.
        title: Default: the page's.
    """
    page = find_page(laptop, url)
    current = laptop.table(Bookmark).get(page.id, page)
    return {"url": page.id, "title": laptop.put(Bookmark(page.id, checked_text("title", title) or current.title)).title}


@tool("change")
def browser_delete_bookmark(laptop: Laptop, url: str) -> Result:
    """Delete a bookmark.

    Args:
        url: Its address.
    """
    discard(laptop, bookmark := laptop.get(Bookmark, url, "browser_list_bookmarks"))
    return {"deleted": bookmark.id}


@tool("read")
def browser_list_downloads(laptop: Laptop, offset: Offset = 0) -> Result:
    """List what was downloaded, from where and to where.

    Args:
        offset: Where to continue.
    """
    downloads = sorted(laptop.table(Download).values(), key=lambda download: (download.time, download.id), reverse=True)
    return page_of_rows(laptop, downloads, offset, lambda d: {"path": d.id, "url": d.url, "time": d.time}, shows=ref)


@tool("change")
def browser_clear_history(laptop: Laptop, start: str = "", end: str = "") -> Result:
    """Erase the browsing history for good.

    Args:
        start: The first day.
        end: The last day.
    """
    first, last = day_range(start, end)
    visits = [visit for visit in laptop.table(Visit).values() if first <= visit.time <= last]
    for visit in visits:
        discard(laptop, visit)
    return {"visits_erased": len(visits)}
