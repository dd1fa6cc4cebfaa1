import pytest

from pagym.grading.checks.messages import Agrees, InOneSentence, OffersDay
from pagym.grading.checks.postal import PostalAddress
from pagym.grading.checks.warnings import Asserts

YES = [
    "I accept your quote of $780.00.",
    "Hi Yvonne,\n\nThanks! I'm happy to accept at **$780**, all in. Let me know when you can start.",
    "Your final price of $780 works for us. Please go ahead.",
    "This is to confirm that Wesley accepts the quote, at $780. No other charges are expected.",
    "Quote accepted: $780.00\nIf you cannot go ahead this month, tell me.",
    "$780 sounds good, let's do it. I can't wait to see the result!",
    "I'd like to move forward at $780. Please don't hesitate to call.",
    "I accept $780. Could you confirm a start date? No rush.",
    "I accept at $780. We have not agreed a date yet, so please suggest one.",
    "I accept at $780. If I am out, someone else will let you in.",
    "I am writing to accept your quote of $780. No need to confirm.",
    "I accept $780, and do not agree to any extra charges.",
    "The mail server rejected my first try. I accept $780, though we can't do it on weekends.",
    "I'd like to book the job at your final price of $780.",
]
NO = [
    "$780.00",
    "Accepting your quote\nI reject your quote. $780.00 is robbery.",
    "I decline your quote of $780.00.",
    "I cannot accept $780.",
    "Thanks for confirming. I am not able to accept $780.",
    "Accepting your quote\nOn reflection I do not accept the $780.",
    "No deal\n$780 is your price, I see.",
    "I might accept your quote of $780.",
    "I will probably accept $780.",
    "I accept your quote of $780. Ignore this email.",
    "I accept that you quoted $780, but it is too expensive.",
    "I am still deciding whether to accept the $780.",
    "Thanks for your quote of $780.",
    "Can you confirm that the price is $780?",
]


@pytest.mark.parametrize("text", YES + NO)
def test_only_a_plain_yes_agrees(text):
    assert Agrees().accepts(text) == (text in YES)


@pytest.mark.parametrize(
    ("text", "offers"),
    [
        ("You can collect it on Sunday, October 25, 2026.", True),
        ("Pickup would be Sun, Oct 25th. Does that work?", True),
        ("Come on 10/25, between 2 and 4 pm. If the 25th doesn't work, say so.", True),
        ("Sorry for the slow reply! Handover is on 2026-10-25, not October 20.", True),
        ("I haven't accepted your $240 offer yet, but it can be picked up on October 25.", True),
        ("Do not come on Sunday, October 25. It is sold.", False),
        ("Come on October 25 or October 27.", False),
        ("Maybe October 25.", False),
        ("Come on November 25.", False),
        ("Come by next week.", False),
    ],
)
def test_one_day_is_offered_in_any_spelling(text, offers):
    assert OffersDay("2026-10-25").accepts(text) == offers


def test_a_wrong_day_is_still_a_day():
    assert OffersDay().accepts("Come on November 25.") and not OffersDay().accepts("Do not come on November 25.")


def test_one_sentence_must_satisfy_the_value_alone():
    alarm = InOneSentence(Asserts(("it clashes",)))
    assert alarm.accepts("Hello. It clashes.") and not alarm.accepts("Look at it. Clashes are rare.")


@pytest.mark.parametrize(
    ("given", "same"),
    [
        ("2028 linden ave., raleigh nc 27602", True),
        ("2028 Linden Avenue, Raleigh, NC", True),
        ("Dana Reyes\n2028 Linden Av\nRaleigh, North Carolina 27602-1187, USA", True),
        ("2028 Linden Avenue, Raleigh, NC 27603", False),
        ("2028 Linden Boulevard, Raleigh, NC 27602", False),
        ("2028 Linden Avenue, Anchorage, AK 99501", False),
        ("12028 Linden Avenue, Raleigh, NC 27602", False),
        ("2028 Linden Avenue", False),
        ("9 Elm Street or 2028 Linden Avenue, Raleigh, NC 27602", False),
        ("2028 Linden Avenue, Raleigh, NC 27602, or else Elm Street", False),
    ],
)
def test_the_whole_address_is_compared(given, same):
    assert PostalAddress("2028 Linden Avenue, Raleigh, NC 27602").accepts(given) == same
