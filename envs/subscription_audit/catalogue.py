"""The kinds of service that a household pays for, and the recurring bills that are no subscription."""

from typing import Literal, NamedTuple

from ..household.names import phrases, words

Channel = Literal["browser", "mail", "calendar", "notes"]


class Kind(NamedTuple):
    channel: Channel
    """The app in which real use of it leaves a trace."""
    names: str
    category: str
    dollars: tuple[int, int]
    """The range of its monthly price."""
    deed: str
    """One use, in the past tense."""
    things: str

    @property
    def items(self) -> tuple[str, ...]:
        return tuple(phrases(self.things))


KINDS = (
    Kind("browser", "TV; Screen; Stream", "Entertainment", (8, 19), "watched {}",
         "The Salt Road; Night Ferry; Harbor Lights; The Quiet Acre; Second Winter; Paper Kingdoms"),
    Kind("browser", "Music; Radio; Sound", "Entertainment", (6, 14), "played {}",
         "Slow Sunday Mix; Kitchen Jazz; Road Trip Anthems; Rainy Day Piano; Late Shift Soul"),
    Kind("browser", "Languages; Lingo", "Education", (7, 16), "finished {}",
         "Spanish lesson 14; Spanish lesson 22; the past tense review; the travel phrases unit; the listening drill"),
    Kind("browser", "Daily; Dispatch; Ledger", "Shopping", (5, 22), "opened {}",
         "the morning briefing; the weekend long read; the housing report; the science column; the city hall story"),
    Kind("browser", "Puzzles; Arcade", "Entertainment", (3, 9), "solved {}",
         "the Saturday crossword; the mini crossword; the expert sudoku; the word ladder; the cryptic"),
    Kind("browser", "Canvas; Studio", "Services", (9, 24), "edited {}",
         "a birthday invitation; a holiday collage; a yard sale flyer; a photo calendar; a thank-you card"),
    Kind("mail", "Pantry; Basket", "Groceries", (7, 15), "ordered {} with free delivery",
         "a produce box; the weekly staples; a crate of citrus; a baking bundle; three dinner kits"),
    Kind("mail", "Prints; Photo Club", "Shopping", (5, 13), "printed {} from the monthly allowance",
         "24 glossy photos; a pocket album; 12 postcards; two enlargements; a set of magnets"),
    Kind("mail", "Wheels; Bike Pass", "Transport", (11, 21), "unlocked {}",
         "a bike at Mill Street; an e-bike at the station; a bike at the library; a cargo bike at Market Square"),
    Kind("mail", "Wash Club; Auto Spa", "Auto", (17, 32), "redeemed {}",
         "an express wash; a wash and wax; an interior clean; an underbody rinse"),
    Kind("calendar", "Fitness; Athletic Club", "Personal care", (29, 69), "attended {}",
         "Spin class; Circuit training; Lap swim; Strength basics; Rowing class"),
    Kind("calendar", "Yoga; Pilates", "Personal care", (35, 79), "attended {}",
         "Morning flow; Mat class; Evening stretch; Core and balance"),
    Kind("calendar", "Makerspace; Workshop", "Services", (25, 55), "attended {}",
         "Open bench night; Pottery wheel session; Laser cutter hour; Woodshop session"),
    Kind("calendar", "Courts; Racquet Club", "Entertainment", (24, 59), "attended {}",
         "Doubles night; Pickleball clinic; Ladder match; Serve practice"),
    Kind("notes", "Audiobooks; Listens", "Entertainment", (9, 17), "listened to {}",
         "two chapters of The Glass Orchard; the end of A Map of Small Rivers; an hour of The Tin Lighthouse"),
    Kind("notes", "Mind; Rest", "Health", (6, 15), "completed {}",
         "a ten-minute breathing session; the body scan; a sleep story; the morning focus session"),
    Kind("notes", "Trails; Outdoors", "Services", (3, 8), "followed {}",
         "the ridge loop map; the offline map of the falls; the lakeshore route; the quarry trail map"),
    Kind("notes", "Recipes; Test Kitchen", "Shopping", (4, 9), "cooked {}",
         "the miso salmon; the white bean stew; the skillet lasagna; the lemon orzo"),
    Kind("browser", "Backup; Vault", "Services", (4, 12), "uploaded {}", "vacation photos; family videos"),
    Kind("mail", "Tool Library; Lending Shed", "Home", (6, 14), "borrowed {}", "a tile saw; a ladder; a sander"),
    Kind("browser", "Domains; Hosting", "Services", (3, 11), "updated {}", "a family site; a recipe blog"),
)  # fmt: skip


class BillKind(NamedTuple):
    names: str
    category: str
    dollars: tuple[int, int]
    what: str
    end: str
    """The label of the button that stops it."""


BILLS = (
    BillKind("Life; Assurance", "Services", (18, 46), "term life insurance policy", "End this policy"),
    BillKind("Mutual; Casualty", "Services", (14, 33), "umbrella insurance policy", "End this policy"),
    BillKind("Credit; Finance", "Home", (29, 74), "furnace installment loan", "Stop automatic payments"),
    BillKind("Sanitation; Disposal", "Home", (19, 39), "trash collection utility service", "Stop collection"),
)


class Site(NamedTuple):
    """How a firm lays out its site. These share no telling word, so that no one search turns up every firm."""

    account: str
    title: str
    content: str
    greeting: str
    perk: str


SITES = (
    Site("account", "your account", "members", "Welcome back, {first}.", "Included with your membership."),
    Site("settings", "settings", "library", "Signed in as {first}.", "Unlocked for you."),
    Site("myplan", "plan details", "app", "Good to see you, {first}.", "Part of your plan."),
    Site("profile", "profile and billing", "go", "Hello again, {first}!", "Yours at no extra cost."),
)

ONE_OFF_ENDINGS = words("ly ify let kit box")
ONE_OFF_GOODS = phrases("Stickers; Scanner; Fonts; Weather; Chess; Timer; Atlas; Keyboard")
BRAND_ENDINGS = words("ora io ix eo ara aro iva ello ity ium ent ana ico ova una esta")
PROCESSORS = words("PDL DRV FSP CLB RCR BLG WEB PMT")
PARENT_WORDS = words("HLDGS DIGITAL GRP INTL LABS VENTURES SVCS BRANDS")
