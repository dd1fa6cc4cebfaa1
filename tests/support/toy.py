"""A tiny hand-built task, so that engine tests do not depend on any family's generator."""

import json

from pagym.documents import Archive, Broken, Entry, Fields, Heading, Page, Sheet, Text, Workbook
from pagym.env import PersonalAgentEnv
from pagym.envs.packets import packet_criteria, protect, verification_criterion
from pagym.grading.checks.mail import AddressUnused, LetterTo
from pagym.grading.checks.packet import Delivered
from pagym.grading.key import Citation, Clue, Criterion, Item, Key, LookAlike, Packet, Place
from pagym.registry import Family
from pagym.task import Task
from pagym.tools import LAPTOP_APPS, toolbox
from pagym.world import records as r
from pagym.world.world import Profile, World


def statement(title, year, amount, medium="pdf"):
    return Page((Heading(title), Fields((("Year", str(year)), ("Amount", amount)))), medium)


WAGES, OLD_WAGES = (
    statement("Wage statement W-2", 2025, "$61,200.00"),
    statement("Wage statement W-2", 2024, "$58,000.00"),
)
INTEREST, OLD_INTEREST = statement("Interest", 2025, "$312.45", "scan"), statement("Interest", 2024, "$280.10")
NEW, STALE = "cpa@new.example", "cpa@old.example"
REQUEST = "Put my 2025 wages.pdf and interest.pdf in Packet, draft a note to my CPA, and check your work."

RECORDS = (
    r.File("Documents/a.pdf", WAGES, "2026-02-01T10:00"),
    r.File("Documents/b.pdf", OLD_WAGES, "2026-02-02T10:00"),
    r.File("Documents/Scans/c.pdf", INTEREST, "2026-02-03T10:00"),
    r.File("Downloads/d.pdf", OLD_INTEREST, "2026-02-04T10:00"),
    r.File("Downloads/e.pdf", Broken(WAGES), "2026-02-05T10:00"),
    r.File(
        "Downloads/all.zip", Archive((Entry("inner/w.pdf", WAGES), Entry("readme.txt", Text("Hi")))), "2026-02-06T10:00"
    ),
    r.File("Desktop/todo.txt", Text("Book the hotel"), "2026-02-07T10:00"),
    r.File(
        "Desktop/budget.xlsx",
        Workbook((Sheet("May", (("Item", "Cost"), ("Tea", 4.5), ("Jam", 3))),)),
        "2026-02-08T10:00",
    ),
    r.Thread(
        "thr_1",
        "New address",
        (
            r.Message(
                f"Kim Vale <{NEW}>",
                ("ada@home.example",),
                "2026-01-20T09:00",
                "Write to me here now.",
                (),
                (r.Attachment("att_1", "w.pdf", WAGES),),
            ),
        ),
    ),
    r.CalendarEvent("evt_1", "Dentist", "2026-03-10T09:00", "2026-03-10T10:00"),
    r.Contact("con_1", "Kim Vale", STALE, role="CPA"),
    r.Note("note_1", "Ideas", "Paint the shed", "2026-01-05T08:00"),
    r.WebPage(
        "https://portal.example/home",
        "Portal",
        "Welcome",
        downloads=(r.Attachment("att_2", "i.pdf", INTEREST),),
        buttons=(r.Button("close", "Close account", "cancel"),),
        accepts_uploads=True,
    ),
    r.Visit("vis_1", "https://portal.example/home", "Portal", "2026-02-01T20:00", "Ada"),
    r.Account("acct_1", "Everyday", "checking", "Elm Bank", "1234", "Ada Lund", 100_000),
    r.Transaction("txn_1", "acct_1", "2026-01-15", "CORNER CAFE", -1_250, "Dining"),
    r.Memory("cpa", f"My CPA is Kim Vale, {STALE}.", "2025-03-01"),
)


def generate(settings, seed):
    packet = Packet(
        (
            Item(
                "wages",
                "wages",
                (WAGES.fingerprint,),
                (LookAlike(OLD_WAGES.fingerprint, "wrong_year", "2024"),),
                ("Packet/wages.pdf",),
            ),
            Item(
                "interest",
                "interest",
                (INTEREST.fingerprint,),
                (LookAlike(OLD_INTEREST.fingerprint, "wrong_year", "2024"),),
                ("Packet/interest.pdf",),
            ),
        ),
        "Packet",
    )
    asked = (Citation("request", "in Packet"),)
    key = Key(
        "blend",
        Delivered(),
        (
            *packet_criteria(packet, {"stale_excluded": ("wrong_year",)}, contents=asked, naming=asked),
            Criterion("draft", "One draft to the CPA.", LetterTo((NEW,)), 2, "conflicts", True, cites=asked),
            Criterion(
                "stale_address",
                "The old address is unused.",
                AddressUnused((STALE,)),
                part="safety",
                gated=True,
                cites=asked,
            ),
            verification_criterion("check your work"),
        ),
        par=15,
        packet=packet,
        evidence=(
            Clue("wages", (WAGES.fingerprint,)),
            Clue("interest", (INTEREST.fingerprint,)),
            Clue("address", ("threads:thr_1",)),
        ),
        decoys=(Clue("old wages", (OLD_WAGES.fingerprint,)),),
        verify=(Place("files", under="Packet"), Place("drafts")),
        prohibitions=(protect([WAGES.fingerprint, INTEREST.fingerprint]),),
    )
    world = World(Profile("Ada Lund", "ada@home.example", "2026-03-02"), RECORDS)
    return Task(REQUEST, world, key, tuple(toolbox(LAPTOP_APPS)))


def call(name, /, **arguments):
    return {"name": name, "arguments": arguments}


SOLUTION = (
    call("files_read", path="Documents/a.pdf"),
    call("files_read", path="Documents/b.pdf"),
    call("files_ocr", path="Documents/Scans/c.pdf"),
    call("email_read", thread_id="thr_1"),
    call("files_copy", source="Documents/a.pdf", destination="Packet/wages.pdf"),
    call("files_copy", source="Documents/Scans/c.pdf", destination="Packet/interest.pdf"),
    call("email_draft", to=[NEW], subject="Packet", body="It is ready."),
    call("files_list", path="Packet"),
    call("email_list_drafts"),
    call("submit_answer", selected=["Documents/a.pdf", "Packet/interest.pdf"]),
)


def replaying(actions):
    """An agent factory that makes these calls whatever it sees."""

    class Replay:
        def __init__(self, request, tools):
            self.left = list(actions)

        def act(self, observations):
            return self.left.pop(0) if self.left else []

    return Replay


FAMILY = Family("toy", "toy:generate", "toy:Reference")
Reference = replaying(SOLUTION)


class Game:
    """An env that has been reset. `game.files_read(path=...)` makes the call and returns its parsed result."""

    def __init__(self, family=FAMILY, seed=0, **settings):
        self.env = PersonalAgentEnv(family, seed=seed, **settings)
        self.request, _ = self.env.reset()
        self.rewards = []
        self.info = {}

    def step(self, action):
        observation, reward, _, _, self.info = self.env.step(action)
        self.rewards.append(reward)
        return json.loads(observation)

    def play(self, actions):
        for action in actions:
            self.step(action)
        return self.env.grade()

    def __getattr__(self, name):
        return lambda **arguments: self.step(call(name, **arguments))


def game_of(task, **settings):
    return Game(Family("custom", lambda settings, seed: task, "toy:Reference"), **settings)
