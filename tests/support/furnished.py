"""A laptop with something for every tool, and a way to call tools on it that no grader interrupts."""

import dataclasses
import json

import toy

from pagym.documents import Formula, Sheet, Text, Workbook
from pagym.env.episode import Episode
from pagym.settings import PlayRules
from pagym.world import arrangements as a
from pagym.world import records as r
from pagym.world.world import Profile, World

ME, BO, CY, GONE = "ada@home.example", "bo@work.example", "cy@work.example", "gone@old.example"
PORTAL = "https://portal.example/home"
BOOK = Workbook(
    (
        Sheet("Costs", (("Item", "Cost"), ("Tea", 4.5), ("Jam", 3), ("Total", Formula("=SUM(B2:B3)", 7.5)))),
        Sheet("Notes", (("Checked",),)),
    )
)
RECORDS = (
    *toy.RECORDS,
    r.Folder("Music/Empty"),
    r.File("Books/book.xlsx", BOOK, "2026-01-01T10:00", ("money", "home")),
    r.File("Books/list.csv", Text('Item,Cost\nTea,"$1,200.50"\nJam,(0.25)\nOil,n/a\nSalt,0.125\n'), "2026-01-02T10:00"),
    r.File("Books/copy.pdf", toy.WAGES, "2026-01-03T10:00"),
    r.Thread(
        "thr_2",
        "Review",
        (
            r.Message(f"Bo Reed <{BO}>", (ME, CY), "2026-02-01T09:00", "Can we move it?"),
            r.Message(f"Ada Lund <{ME}>", (BO,), "2026-02-01T10:00", "Let me look."),
        ),
        labels=("Work", "Soon"),
    ),
    r.Thread(
        "thr_3",
        "Old scan",
        (r.Message(BO, (ME,), "2026-01-01T09:00", "Here.", (), (r.Attachment("att_3", "s.pdf", toy.INTEREST),)),),
        "trash",
    ),
    r.Draft("draft_1", (BO,), "Later", "Soon.", attachments=(r.Attachment("att_4", "o.pdf", toy.OLD_WAGES),)),
    r.CalendarEvent(
        "evt_2",
        "Review",
        "2026-03-10T06:30",
        "2026-03-10T07:30",
        "America/Los_Angeles",
        "Work",
        attendees=(f"Bo Reed <{BO}>", ME, CY),
        organizer=BO,
    ),
    r.CalendarEvent("evt_3", "Birthday", "2026-03-10", "2026-03-10"),
    r.CalendarEvent("evt_4", "Called off", "2026-03-10T11:00", "2026-03-10T12:00", status="cancelled"),
    r.CalendarEvent("evt_5", "Picnic", "2026-02-01", "2026-02-01", calendar="Family"),
    r.Account("acct_2", "Card", "credit", "Elm Bank", "9876", "Ada Lund"),
    r.Transaction("txn_2", "acct_1", "2026-02-15", "CORNER CAFE #204", -750, "Dining"),
    r.Transaction("txn_3", "acct_1", "2026-02-20", "=PAYROLL()", 50_000, "Income"),
    a.Bounce(GONE, "The mailbox is closed."),
    a.MailRule("rule_1", "sale", "archive"),
    a.Bookmark("https://old.example", "Old"),
    a.Share(f"files:Books/copy.pdf {CY}", "files:Books/copy.pdf", CY),
    a.Share(f"calendars:Family {CY}", "calendars:Family", CY),
    r.Trashed("trash_1", r.File("Desktop/old.txt", Text("Old"))),
)
TASK = dataclasses.replace(toy.generate(None, 0), world=World(Profile("Ada Lund", ME, "2026-03-02"), RECORDS))


class Desk:
    """`desk.files_read(path=...)` makes the call and returns its parsed result. `last` is its step."""

    def __init__(self, *records, documents="fast", apps=()):
        world = World(TASK.world.profile, (*RECORDS, *records)) if records else TASK.world
        self.episode = Episode(
            dataclasses.replace(TASK, world=world, apps=(*TASK.apps, *apps)),
            PlayRules("full", documents=documents),
            10**6,
        )

    def run(self, action):
        self.last = self.episode._run(action)
        self.episode.progress.seen.update(self.last.shown)
        return json.loads(self.last.observation)

    def __getattr__(self, name):
        return lambda **arguments: self.run(toy.call(name, **arguments))

    @property
    def changes(self):
        return self.episode.state.snapshot()

    @property
    def attempts(self):
        return [attempt[:4] for attempt in self.last.attempts]

    def table(self, kind):
        return self.episode.state.table(kind)


def column(result, name):
    return [row.get(name) for row in result["results"]]


def code(result):
    return result["error"]["code"]
