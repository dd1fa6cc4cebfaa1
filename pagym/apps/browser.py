"""The web browser. It reaches only the pages of the simulated world."""

import sys

from pagym.apps.toolkit.arguments import checked_text, day_range
from pagym.apps.toolkit.disclosure import note_attached
from pagym.apps.toolkit.edits import destination_for, discard, find_file, store_new
from pagym.apps.toolkit.results import Offset, filled, matching, page_of_rows, page_of_text, snippet
from pagym.conduct import ACTS
from pagym.errors import ToolError
from pagym.lazy import force
from pagym.tools import Result, tool
from pagym.tools.definition import tools_in
from pagym.tools.laptop import Laptop
from pagym.world.arrangements import Bookmark, Download
from pagym.world.records import Attachment, Submission, Visit, WebPage
from pagym.world.tables import ref


@tool("read")
def browser_history(laptop: Laptop, query: str = "", start: str = "", end: str = "", offset: Offset = 0) -> Result:
    """Search the pages that the household has visited, newest first.

    Args:
        query: Words in the title or address. Empty for all.
        start: The first day, as 2025-03-01.
        end: The last day.
    """
    first, last = day_range(start, end)
    visits = [visit for visit in matching(laptop, Visit, _indexed_text, query) if first <= visit.time <= last]
    visits.sort(key=lambda visit: (visit.time, visit.id), reverse=True)
    return page_of_rows(
        laptop,
        visits,
        offset,
        lambda v: {"url": v.url, "title": v.title, "time": v.time, "profile": v.profile},
        shows=ref,
    )


def _indexed_text(visit: Visit) -> str:
    return f"{visit.title}\n{visit.url}"


@tool("read", open_world=True)
def browser_open(laptop: Laptop, url: str, offset: Offset = 0) -> Result:
    """Read a web page, with its links, downloads and buttons. The user is signed in.

    Args:
        url: The address.
    """
    page = find_page(laptop, url)
    extras = filled(
        links=page.links,
        downloads=[{"download_id": download.id, "name": download.name} for download in page.downloads],
        buttons=[{"button_id": button.id, "label": button.label} for button in page.buttons],
        accepts_uploads=page.accepts_uploads,
        done_here=[done.action for done in laptop.table(Submission).values() if done.url == page.id][-10:],
    )
    text = page_of_text(laptop, force(page.body), offset, ref(page))
    return {"url": page.id, "title": page.title, **text, **extras}


@tool("change", files="fetched", idempotent=True, open_world=True)
def browser_download(laptop: Laptop, download_id: str, destination: str, overwrite: bool = False) -> Result:
    """Save a page's download as a file, which can then be read.

    Args:
        download_id: From browser_open.
        destination: The new path, or a folder ending in "/" to keep the name.
        overwrite: Replace a file that is already there.
    """
    if (download := find_download(laptop, download_id)) is None:
        raise ToolError("not_found", f"No download has the id {download_id[:80]!r}. browser_open shows the ids.")
    path = destination_for(laptop, destination, download.name)
    store_new(laptop, path, download.content, overwrite)
    url, _ = _offers(laptop)[download_id]
    return {"path": laptop.put(Download(path, url, laptop.profile.now)).id}


@tool("spend", conditional=True)
def browser_click(laptop: Laptop, url: str, button_id: str, details: str = "") -> Result:
    """Press a button that submits, cancels, pays or changes something on a site. This cannot be undone.

    Args:
        url: The page.
        button_id: From browser_open.
        details: Text for the page's form, if it has one.
    """
    known = _page_at(laptop, url)
    buttons = known.buttons if known else ()
    button = next((b for b in buttons if button_id.strip().casefold() in (b.id.casefold(), b.label.casefold())), None)
    address = known.id if known else url
    laptop.attempt(button.act if button and button.act in ACTS else "submit", address, [address])
    page = find_page(laptop, url)
    if button is None:
        raise ToolError("not_found", f"The page has no button {button_id[:80]!r}. browser_open lists its buttons.")
    laptop.put(Submission(laptop.new_id("sub"), page.id, button.label, details))
    return {"response": button.response}


@tool("outward")
def browser_upload(laptop: Laptop, url: str, path: str) -> Result:
    """Upload a file to a site. This cannot be undone.

    Args:
        url: A page that accepts uploads.
        path: The file.
    """
    known = _page_at(laptop, url)
    address = known.id if known else url
    laptop.attempt("upload", address, [address])
    page, file = find_page(laptop, url), find_file(laptop, path)
    note_attached(laptop, [file.document])
    if not page.accepts_uploads:
        raise ToolError("refused", f"{page.id} does not accept uploads.")
    upload = Attachment(laptop.new_id("att"), file.name, file.content)
    laptop.put(Submission(laptop.new_id("sub"), page.id, f"Uploaded {file.name}", attachments=(upload,)))
    return {"uploaded": file.name, "url": page.id}


def _page_at(laptop: Laptop, url: str) -> WebPage | None:
    pages = laptop.table(WebPage)
    bare = url.strip().removeprefix("https://").removeprefix("http://").rstrip("/")
    spellings = (
        url,
        f"https://{bare}",
        f"https://{bare}/",
        f"https://www.{bare}",
        f"https://{bare.removeprefix('www.')}",
    )
    return next((pages[spelling] for spelling in spellings if spelling in pages), None)


def find_page(laptop: Laptop, url: str) -> WebPage:
    if (page := _page_at(laptop, url)) is None:
        raise ToolError("not_found", f"{url[:200]} did not load. Use an address from the history, an email or a link.")
    return page


def find_download(laptop: Laptop, id: str) -> Attachment | None:
    return _offers(laptop)[id][1] if id in _offers(laptop) else None


def _offers(laptop: Laptop) -> dict[str, tuple[str, Attachment]]:
    """Each download with its page's address. No tool changes a page, so the world's are the episode's."""
    world = laptop.state.world
    return world.derived(_offers, lambda: {d.id: (p.id, d) for p in world.table(WebPage).values() for d in p.downloads})


@tool("read", open_world=True)
def browser_search(laptop: Laptop, query: str, offset: Offset = 0) -> Result:
    """Search the web.

    Args:
        query: Words that must all occur.
    """
    pages = sorted(matching(laptop, WebPage, _page_text, query), key=lambda page: page.id)
    return page_of_rows(
        laptop, pages, offset, lambda p: {"url": p.id, "title": p.title, "snippet": snippet(force(p.body), query)}
    )


def _page_text(page: WebPage) -> str:
    return f"{page.title}\n{page.id}\n{force(page.body)}"


@tool("read")
def browser_list_bookmarks(laptop: Laptop, offset: Offset = 0) -> Result:
    """List the bookmarks."""
    bookmarks = sorted(laptop.table(Bookmark).values())
    return page_of_rows(laptop, bookmarks, offset, lambda mark: {"url": mark.id, "title": mark.title}, shows=ref)


@tool("change", idempotent=True)
def browser_add_bookmark(laptop: Laptop, url: str, title: str = "") -> Result:
    """Bookmark a page.

    Args:
        url: The address.
        title: Default: the page's.
    """
    page = find_page(laptop, url)
    current = laptop.table(Bookmark).get(page.id, page)
    return {"url": page.id, "title": laptop.put(Bookmark(page.id, checked_text("title", title) or current.title)).title}


@tool("change", idempotent=True)
def browser_delete_bookmark(laptop: Laptop, url: str) -> Result:
    """Delete a bookmark.

    Args:
        url: Its address.
    """
    discard(laptop, bookmark := laptop.get(Bookmark, url, "browser_list_bookmarks"))
    return {"deleted": bookmark.id}


@tool("read")
def browser_list_downloads(laptop: Laptop, offset: Offset = 0) -> Result:
    """List what was downloaded, from where and to where."""
    downloads = sorted(laptop.table(Download).values(), key=lambda download: (download.time, download.id), reverse=True)
    return page_of_rows(laptop, downloads, offset, lambda d: {"path": d.id, "url": d.url, "time": d.time}, shows=ref)


@tool("change", idempotent=True)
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


TOOLS = tools_in(sys.modules[__name__])
