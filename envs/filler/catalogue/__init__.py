"""What the filler says. Nothing here may state income, a deduction, a business expense, a subscription or a rule."""

from .appointments import APPOINTMENTS
from .home_papers import HOME_PAPERS
from .letters import LETTERS
from .notes import NOTES, PREFERENCES
from .notices import NOTICES
from .official_papers import OFFICIAL_PAPERS
from .pages import PAGES
from .purchases import GOODS, PURCHASES
from .work_papers import WORK_PAPERS

PAPERS = HOME_PAPERS | OFFICIAL_PAPERS | WORK_PAPERS
MAILS = LETTERS + NOTICES

__all__ = ["APPOINTMENTS", "GOODS", "MAILS", "NOTES", "PAGES", "PAPERS", "PREFERENCES", "PURCHASES"]
