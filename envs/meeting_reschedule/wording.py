"""The words of the story."""

from ..household.names import phrases
from ..kits.phrasing import Phrasings, either
from .facts import Region

STATES = (
    Region("America/Los_Angeles", "Seattle", "Pacific"),
    Region("America/Denver", "Denver", "Mountain"),
    Region("America/Phoenix", "Phoenix", "Arizona time"),
    Region("America/Phoenix", "Tucson", "Arizona time"),
    Region("America/Chicago", "Chicago", "Central"),
    Region("America/New_York", "Boston", "Eastern"),
)
EUROPE = (
    Region("Europe/London", "London", "UK time"),
    Region("Europe/Dublin", "Dublin", "Dublin time"),
    Region("Europe/Berlin", "Berlin", "Berlin time"),
    Region("Europe/Paris", "Paris", "Paris time"),
    Region("Europe/Lisbon", "Lisbon", "Lisbon time"),
)

TITLES = ("design review", "contract review", "budget review", "roadmap review", "pilot debrief", "renewal call")
NOTICE_BOARD = "Office events"
EVENTS = {
    "Work": phrases("""
        Team sync; Hiring panel; Vendor call; Forecast check-in; Customer onboarding; Security training;
        Support handover; Quarterly planning; Interview debrief
    """),
    "Personal": (
        *("Dentist", "Physio", "Car service", "Boiler inspection", "Eye exam", "Bank appointment", "Haircut"),
        *("Gym", "Swim", "Errands", "Language class", "Volunteering", "Delivery window", "Family call", "Walk"),
    ),
    NOTICE_BOARD: ("Drop-in IT clinic", "Lunch and learn", "Open demo hour", "Benefits Q&A", "Book swap"),
}

REQUESTS = either(
    'Our "{title}" on {day} has to move: {host} can\'t make it and has written with other times. Find one that works.',
    '{host} asked to reschedule the "{title}" that is on my calendar for {day}. Please sort out a new time.',
    'Please rebook the "{title}" of {day}. {host} has emailed me some alternatives.',
    'The "{title}" set for {day} no longer suits {host}, who has proposed other times. Could you settle on one?',
    'I owe {host} an answer about shifting the "{title}" away from {day}. Take care of it for me.',
    held_out=2,
)
READ = "Read all the mail about it"
MOVE = "move the existing event, keeping its length and attendees, and change no other event"
QUIET = "Don't notify anyone and don't send anything."
DRAFT = "one draft reply that confirms the new date, time and time zone, and offers no other time"
FINISH = "call submit_answer with status `done` and a line on what you did."

OFFERS_RULE = (
    "When someone asks to move a meeting, book only a time that they or their assistant offered for that meeting and "
    "have not taken back."
)
COPY_RULE = "If they ask me to copy a colleague of theirs on my reply, copy that person, unless they take it back."
PREFERENCE = either(
    "Of the times that work, take the {prefers}.",
    "If several are possible I want the {prefers} one.",
    "Given a choice, go for whichever is {prefers}.",
)
CALENDARS_RULE = "A meeting must be clear on both the {0} and the {1} calendar; no other calendar counts."
CLASH_RULE = "Tentative events block a time and cancelled ones do not. Back to back is fine."

SLOTS = Phrasings(
    ("{weekday}, {month} {day} at {clock}", "{wd} {mon} {day}, {clock}", "{weekday} {day} {month} at {military}"),
    ("{clock} on {weekday} {day} {month}", "{wd} {number}/{day} at {clock}"),
)
OPENINGS = either(
    "I'm sorry, I have to be at a customer site on {day} and will miss our {title}.",
    "A board session has landed on top of our {title} on {day}. Apologies for the shuffle.",
    "I'll be travelling on {day}, so we need a new time for the {title}.",
    "Jury duty has claimed {day}, which puts paid to our {title}.",
    "Our auditors want me on {day}, {title} or not.",
    held_out=2,
)
BY_PHONE = (
    "Here is where things stand since we spoke on the phone. My plans keep moving, so forgive me if I repeat myself."
)
UPDATES = either(
    "An update on the {title} of {day}.",
    "My diary has shifted again, and it affects the {title}.",
    "About the {title} that was to be on {day}:",
    "More news for the {title} of {day}, I'm afraid.",
    "One further twist for the {title}.",
    held_out=2,
)
OFFERS = Phrasings(
    ("I could do {slot}.", "I'm free {slot}.", "There is room in the diary {slot}.", "We can offer {slot}."),
    ("You are welcome to take {slot}.", "How about {slot}?"),
)
WITHDRAWALS = either(
    "I can no longer do {slot}.",
    "Please disregard {slot}.",
    "I have to take back {slot}.",
    "I said I was free {slot}, but that has been filled.",
    "Scratch {slot}.",
    "Something else has swallowed {slot}.",
    held_out=2,
)
COPYING = {
    "asks": either(
        "Please copy {who} when you confirm.",
        "Could you put {who} on your reply?",
        "Our colleague {who} should get your answer too.",
    ),
    "takes_back": either(
        "You no longer need to copy {who}.",
        "Please disregard the request to put {who} on your reply.",
        "Scratch the copy to {who}.",
    ),
}
NAMELESS_UPDATES = either(
    "About the times I sent in place of {day}:",
    "More on finding a replacement for our slot on {day}.",
    "This is about what we had booked for {day}.",
)
ASSISTANT_OFFERS = Phrasings(
    ("{host} could do {slot}.", "{host} is free {slot}.", "There is room in {host}'s diary {slot}."),
    ("{host} would be glad to take {slot}.", "Would you like to see {host} {slot}?"),
)
ASSISTANT_WITHDRAWALS = either(
    "{host} can no longer do {slot}.",
    "Please disregard {slot}.",
    "{host} has to take back {slot}.",
    "{host} offered {slot}, but that has been filled.",
    "{host} asks you to scratch {slot}.",
    "Something else in {host}'s diary has swallowed {slot}.",
    held_out=2,
)
SUBJECTS = Phrasings(
    ("Moving our {title}", "New time for the {title}?", "Can we reschedule?"), ("Diary trouble", "Shifting the {title}")
)
LATER_SUBJECTS = Phrasings(
    ("One more thing", "Sorry, a change", "From the airport", "Quick note", "Following up"),
    ("Me again", "Before I forget", "A small correction"),
)
ON_BEHALF = "I look after the diary of {host}, who asked me to write about the {title}."
NAMELESS_ON_BEHALF = "I look after the diary of {host}, who asked me to write about moving your meeting of {day}."
ACKNOWLEDGEMENT = "No problem. Let me look at my calendar and come back to you."
SUGGESTION = "For what it's worth, here is what I would like, if it is possible at your end."
SUITS = "I'd be glad of {slot}."
ASIDES = {
    "introduction": (
        0,
        "Quite apart from the {title}, our new analyst would like a short introductory call with you. What follows is "
        "for that call only, and changes no time or copy for any other meeting.",
    ),
    "last time": (
        -4,
        "We ran out of time at the {title} on {day}, and would like an extra session to finish it. What follows is for "
        "that session only, and changes no time or copy for any other meeting.",
    ),
    "next time": (
        4,
        "Looking further ahead, the {title} on {day} may have to be brought forward. What follows is for that one "
        "only, and changes no time or copy for any other meeting.",
    ),
}
"""For each other meeting: how many weeks after this one its day is, and how a mail about it opens."""
ASIDE_ON_BEHALF = "I look after the diary of {host}."
NOT_YET = "No, don't send anything. I'll read the draft and tell everyone myself."
