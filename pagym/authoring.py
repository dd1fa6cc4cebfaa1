"""The one import for writing an app, a chore or a family. docs/interface.md says what each name is for."""

# ruff: noqa: F401, TID251 (this module only passes names on, and is the one above envs/ and baselines/)
from pagym.apps.toolkit.arguments import checked_day
from pagym.apps.toolkit.results import Offset, page_of_rows
from pagym.baselines.catch_up.acts import Call
from pagym.baselines.catch_up.case import Case, HandBack
from pagym.baselines.catch_up.solver import solver
from pagym.baselines.gathering import Gatherer, newest
from pagym.baselines.script import Script, all_rows, call, found, read_file, read_memory, whole
from pagym.chore_registry import register_chore
from pagym.codec import later
from pagym.conduct import Consent, Prohibition
from pagym.documents import (
    Archive,
    Broken,
    Entry,
    Fields,
    Heading,
    Page,
    Paragraph,
    Sheet,
    Stamp,
    Table,
    Text,
    Workbook,
)
from pagym.envs.catch_up.acts import Add, Change
from pagym.envs.catch_up.job import Job
from pagym.envs.catch_up.levels import chore
from pagym.envs.filler import furnish
from pagym.envs.hiding import Cluster, Routes, hide
from pagym.envs.household import draw_firm, draw_person
from pagym.envs.packets import packet_criteria
from pagym.envs.requests import ASK_FIRST, FILING_TOOLS, MAIL_TOOLS, READING_TOOLS, USER_TOOLS, request_text
from pagym.envs.scene import Scene
from pagym.errors import ToolError
from pagym.grading.checks.conduct import Saw, StatusIs, Verified
from pagym.grading.checks.deeds import MailSent
from pagym.grading.checks.dialogue import UserWasTold, needless_question_criterion
from pagym.grading.checks.figures import StatesCount, StatesTotal
from pagym.grading.checks.judged import Judged
from pagym.grading.checks.logic import AllOf, AnyOf, Not, ShareOf, Within
from pagym.grading.checks.mail import AddressUnused, AttachesNoLookAlike, LetterSays, LetterTo
from pagym.grading.checks.packet import Delivered
from pagym.grading.checks.records import Records, Wanted
from pagym.grading.checks.tables import Row, RowsRight, WantedTable
from pagym.grading.key import Citation, Clue, Condition, Criterion, Finding, Item, Key, LookAlike, Packet, Place
from pagym.grading.outcome import Outcome
from pagym.grading.values import Amount, Blank, Day, Either, Exactly, Says, Value
from pagym.money import amount, dollars
from pagym.phrasebook.book import Statement
from pagym.phrasebook.slots import Code, Count, Date, Moment, Money, Name, Thing
from pagym.registry import Cheat, register_family
from pagym.settings import Settings
from pagym.task import Task
from pagym.tools import LAPTOP_APPS, register_app, tool
from pagym.tools.laptop import Laptop
from pagym.user import Fact, Permit, Refusal, Requirement, Turn, User
from pagym.world.household import Reminder
from pagym.world.records import Account, CalendarEvent, Contact, Draft, File, Memory, Note, Thread, Transaction, WebPage
from pagym.world.tables import ref, table

__all__ = sorted(name for name in dir() if not name.startswith("_"))
