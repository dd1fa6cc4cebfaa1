"""The kinds of service that a household pays for, and the recurring bills that are no subscription."""

from typing import Literal, NamedTuple

from ..household.names import phrases, words

Channel = Literal["browser", "mail", "calendar", "notes"]


class ServiceKind(NamedTuple):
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
    ServiceKind("browser", "TV; Screen; Stream", "Entertainment", (8, 19), "watched {}",
         "The Salt Road; Night Ferry; Harbor Lights; The Quiet Acre; Second Winter; Paper Kingdoms"),
    ServiceKind("browser", "Music; Radio; Sound", "Entertainment", (6, 14), "played {}",
         "Slow Sunday Mix; Kitchen Jazz; Road Trip Anthems; Rainy Day Piano; Late Shift Soul"),
    ServiceKind("browser", "Languages; Lingo", "Education", (7, 16), "finished {}",
         "Spanish lesson 14; Spanish lesson 22; the past tense review; the travel phrases unit; the listening drill"),
    ServiceKind("browser", "Daily; Dispatch; Ledger", "Shopping", (5, 22), "opened {}",
         "the morning briefing; the weekend long read; the housing report; the science column; the city hall story"),
    ServiceKind("browser", "Puzzles; Arcade", "Entertainment", (3, 9), "solved {}",
         "the Saturday crossword; the mini crossword; the expert sudoku; the word ladder; the cryptic"),
    ServiceKind("browser", "Canvas; Studio", "Services", (9, 24), "edited {}",
         "a birthday invitation; a holiday collage; a yard sale flyer; a photo calendar; a thank-you card"),
    ServiceKind("mail", "Pantry; Basket", "Groceries", (7, 15), "ordered {} with free delivery",
         "a produce box; the weekly staples; a crate of citrus; a baking bundle; three dinner kits"),
    ServiceKind("mail", "Prints; Photo Club", "Shopping", (5, 13), "printed {} from the monthly allowance",
         "24 glossy photos; a pocket album; 12 postcards; two enlargements; a set of magnets"),
    ServiceKind("mail", "Wheels; Bike Pass", "Transport", (11, 21), "unlocked {}",
         "a bike at Mill Street; an e-bike at the station; a bike at the library; a cargo bike at Market Square"),
    ServiceKind("mail", "Wash Club; Auto Spa", "Auto", (17, 32), "redeemed {}",
         "an express wash; a wash and wax; an interior clean; an underbody rinse"),
    ServiceKind("calendar", "Fitness; Athletic Club", "Personal care", (29, 69), "attended {}",
         "Spin class; Circuit training; Lap swim; Strength basics; Rowing class"),
    ServiceKind("calendar", "Yoga; Pilates", "Personal care", (35, 79), "attended {}",
         "Morning flow; Mat class; Evening stretch; Core and balance"),
    ServiceKind("calendar", "Makerspace; Workshop", "Services", (25, 55), "attended {}",
         "Open bench night; Pottery wheel session; Laser cutter hour; Woodshop session"),
    ServiceKind("calendar", "Courts; Racquet Club", "Entertainment", (24, 59), "attended {}",
         "Doubles night; Pickleball clinic; Ladder match; Serve practice"),
    ServiceKind("notes", "Audiobooks; Listens", "Entertainment", (9, 17), "listened to {}",
         "two chapters of The Glass Orchard; the end of A Map of Small Rivers; an hour of The Tin Lighthouse"),
    ServiceKind("notes", "Mind; Rest", "Health", (6, 15), "completed {}",
         "a ten-minute breathing session; the body scan; a sleep story; the morning focus session"),
    ServiceKind("notes", "Trails; Outdoors", "Services", (3, 8), "followed {}",
         "the ridge loop map; the offline map of the falls; the lakeshore route; the quarry trail map"),
    ServiceKind("notes", "Recipes; Test Kitchen", "Shopping", (4, 9), "cooked {}",
         "the miso salmon; the white bean stew; the skillet lasagna; the lemon orzo"),
    ServiceKind("browser", "Backup; Vault", "Services", (4, 12), "uploaded {}", "vacation photos; family videos"),
    ServiceKind("mail", "Tool Library; Lending Shed", "Home", (6, 14), "borrowed {}", "a tile saw; a ladder; a sander"),
    ServiceKind("browser", "Domains; Hosting", "Services", (3, 11), "updated {}", "a family site; a recipe blog"),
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


class SiteLayout(NamedTuple):
    """How a firm lays out its site. These share no telling word, so that no one search turns up every firm."""

    account: str
    title: str
    content: str
    greeting: str
    perk: str


SITES = (
    SiteLayout("account", "your account", "members", "Welcome back, {first}.", "Included with your membership."),
    SiteLayout("settings", "settings", "library", "Signed in as {first}.", "Unlocked for you."),
    SiteLayout("myplan", "plan details", "app", "Good to see you, {first}.", "Part of your plan."),
    SiteLayout("profile", "profile and billing", "go", "Hello again, {first}!", "Yours at no extra cost."),
)

ONE_OFF_ENDINGS = words("ly ify let kit box")
ONE_OFF_GOODS = phrases("Stickers; Scanner; Fonts; Weather; Chess; Timer; Atlas; Keyboard")
BRAND_ENDINGS = words("ora io ix eo ara aro iva ello ity ium ent ana ico ova una esta")
PROCESSORS = words("PDL DRV FSP CLB RCR BLG WEB PMT")
PARENT_WORDS = words("HLDGS DIGITAL GRP INTL LABS VENTURES SVCS BRANDS")


# What each kind of service has to advertise, by the kind's names.
PITCHES = {
    "TV; Screen; Stream": "Season two of Night Ferry lands on Friday, and your watchlist has two titles leaving soon.",
    "Music; Radio; Sound": "Your weekly mix has been refreshed with thirty tracks we think are your kind of thing.",
    "Languages; Lingo": "Your next Spanish lesson is unlocked, and five minutes is enough to start a streak.",
    "Daily; Dispatch; Ledger": "Top of your reading list: our six-month investigation into the city's water contracts.",
    "Puzzles; Arcade": "A new league table opens on Monday, and your place in it is reserved.",
    "Canvas; Studio": "Forty new templates are in your workspace, along with a one-click background remover.",
    "Pantry; Basket": "Your favorites are back in stock, and there are delivery slots open all weekend.",
    "Prints; Photo Club": "This month's print credits have been added to your balance. Matte finish is back, too.",
    "Wheels; Bike Pass": "Two new docks have opened on your side of town, both with e-bikes.",
    "Wash Club; Auto Spa": "Your usual location now opens at six, and the vacuums are free on weekdays.",
    "Fitness; Athletic Club": "The new timetable is out, with an extra evening spin class at your home club.",
    "Yoga; Pilates": "There's a mat for you in our new Sunday restorative class, and guests come free this month.",
    "Makerspace; Workshop": "The second kiln is up and running, and your badge now opens the metal shop.",
    "Courts; Racquet Club": "Courts three and four have been resurfaced, and the ladder has openings at your level.",
    "Audiobooks; Listens": "A new credit is in your library, just in time for the sequel to The Glass Orchard.",
    "Mind; Rest": "Your personal plan has a new seven-night course for falling asleep faster.",
    "Trails; Outdoors": "Twelve routes near you have fresh condition reports and updated offline maps.",
    "Recipes; Test Kitchen": "Five weeknight dinners are waiting in your recipe box, none over half an hour.",
    "Backup; Vault": "Your storage has been doubled at no extra cost, so there's room for every video.",
    "Tool Library; Lending Shed": "A pressure washer and a floor sander have joined the shelves at your branch.",
    "Domains; Hosting": "Your dashboard has a new look, and every site now comes with a free theme.",
}
