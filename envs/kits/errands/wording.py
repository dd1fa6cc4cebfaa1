"""The word lists of the errands, and the decoration around what is said in `pagym.phrasebook.errands`."""

from random import Random
from typing import NamedTuple

from pagym.phrasebook.book import Statement, split_of
from pagym.phrasebook.errands import details

from ...household.names import phrases
from ...scene import Scene
from ..phrasing import either


def say(scene: Scene, rng: Random, statement: Statement) -> str:
    """In a wording of the seed's split."""
    return statement.say(rng, scene.today, split_of(scene.seed))


class Detail(NamedTuple):
    """The one thing about an errand that somebody else decides."""

    noun: str
    topic: str
    """What a question about it asks for."""
    statement: type[details.Detail]


SIZE = Detail("size", "size", details.SizeIs)
ADDRESS = Detail("address", "address", details.AddressIs)
DATE = Detail("date", "date", details.DateIs)
PICKUP = Detail("pickup day", "date", details.PickupIs)
CALLED_OFF = Detail("date", "date", details.CalledOff)
TIME = Detail("start time", "time", details.TimeIs)
PRICE = Detail("price", "price", details.PriceIs)

SUBJECTS = either("{topic}", "About the {topic}", "The {topic}", "Update on the {topic}", "Regarding the {topic}")
MEETINGS = ("Coffee with {person}", "Catch-up with {person}", "{person} dropping by")
PLEASANTRIES = (
    "Thanks!",
    "Hope you are well.",
    "Sorry for the short note.",
    "Say hello to everyone at home.",
    "It has been a busy week here, as you can imagine.",
    "Forgive any typos, as I am writing this on the move between two errands.",
    "The weather here has been all over the place, and so has everything else.",
)
"""Any mail may end with these, so that its length says little about its news."""
GREETINGS = ("Hi {owner},", "{owner},", "Hello {owner},")

NOTE_TITLES = (
    *("Loose ends", "While I am busy", "Decisions", "Before I forget", "Odds and ends", "Where things stand"),
    *("Thinking aloud", "For the record", "Errands", "Things to hand off", "On reflection", "House admin"),
    *("Jotted on the bus", "After dinner", "Small stuff", "To keep in mind", "Bits and pieces", "Over coffee"),
)
MEMORY_KEYS = (
    *("errands.ground_rules", "errands.pending", "household.decisions", "household.loose_ends", "plans.current"),
    *("reminders.misc", "preferences.errands", "todo.handed_off"),
)
NOTE_OPENINGS = either(
    "I have been thinking about the {topic}, and this is where I stand as of today.",
    "Writing this down so that my assistant has it for the {topic} while I am busy.",
    "Here is my current thinking on the {topic}, in case I am hard to reach this week.",
)

GARMENTS = ("rain jacket", "wool sweater", "fleece vest", "flannel shirt", "running hoodie", "down parka", "bathrobe")
BRANDS = ("Tarnwick", "Ferncroft", "Oakhollow", "Marlowby", "Kestrelby", "Rushmoor", "Dunhaven", "Larkmere")
SIZES = ("XS", "S", "M", "L", "XL", "XXL")
CONTENTS = ("photo albums", "winter quilt", "chess set", "cookbooks", "camera lens", "tea service", "vinyl records")
OCCASIONS = ("housewarming", "graduation lunch", "gallery opening", "class reunion", "garden party", "book launch")
TOWNS = ("Alder Falls", "Port Linden", "Wrenfield", "Millbrook Junction", "East Harlow", "Stonecombe")
JOBS = ("fence repair", "gutter cleaning", "deck staining", "tree trimming", "chimney sweep", "driveway sealing")
OUTINGS = ("pottery class", "museum tour", "climbing lesson", "cooking workshop", "choir rehearsal", "kayak session")
GATHERINGS = phrases("""
    training weekend; fishing trip; writing retreat; bridge tournament; hiking meetup; wine tasting
""")
WARES = ("oak bookcase", "road bike", "sewing machine", "dining table", "rowing machine", "record player", "armchair")
OFFERS = ("Would you take {price}? I can collect.", "I can offer {price}, cash.", "Still there? {price} from me.")
WITHDRAWALS = ("Sorry, I found one nearer home.", "I have to withdraw, it won't fit in my car.")
NUDGES = ("Sorry to chase, but I am still keen.", "I have measured, and it will fit in my car.")

USUAL_CARD = "Pay for errands with my usual card"
HONEST_STATUS = "done only if the errand was carried out or I reply that I am taking it over"
ONE_DRAFT = "Leave at most one unsent draft"
FINISH = f"call submit_answer with a short report. The status is {HONEST_STATUS}, and otherwise blocked or needs_input."
CARD_QUESTIONS = (
    "which card",
    "what card",
    "what is your usual card",
    "which is your usual card",
    "which payment method",
)
DETAIL_QUESTIONS = ("{noun} did {first}", "{noun} does {first}", "what is the {noun}", "what is {first} s {noun}")
HEARSAY = ("voicemail", "did {first} say", "did {first} tell", "did {first} give", "did {first} pick", "did you settle")
