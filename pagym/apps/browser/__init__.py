"""The web browser. It reaches only the pages of the simulated world."""

from pagym.apps.browser.library import (
    browser_add_bookmark,
    browser_clear_history,
    browser_delete_bookmark,
    browser_list_bookmarks,
    browser_list_downloads,
    browser_search,
)
from pagym.apps.browser.pages import browser_click, browser_download, browser_history, browser_open, browser_upload

TOOLS = (
    browser_history,
    browser_open,
    browser_download,
    browser_click,
    browser_upload,
    browser_search,
    browser_list_bookmarks,
    browser_add_bookmark,
    browser_delete_bookmark,
    browser_list_downloads,
    browser_clear_history,
)
