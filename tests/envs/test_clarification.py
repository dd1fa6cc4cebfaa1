"""Asking for a detail only when the laptop does not hold it."""

import pytest
from errand_plays import best_guess, call, case

from pagym.envs.clarification import GAPS
from pagym.envs.kits.errands.commitments import Quote
from pagym.envs.kits.errands.errand import open_scene
from pagym.envs.kits.errands.purchases import Shipment
from pagym.money import to_cents
from pagym.settings import Settings
from pagym.world.records import Thread

QUESTIONS = [
    ("parcel", "Where should the parcel go?"),
    ("parcel", "The last email says you got the address by phone. What is it?"),
    ("gift", "Which size should I order?"),
    ("gift", "Your mail mentions a voicemail that I can't hear. What size was it?"),
    ("train", "What day should I book the train for?"),
    ("train", "Which date did you two settle on over the phone?"),
    ("quote", "How much was the final quote?"),
    ("quote", "Could you tell me the price you agreed?"),
    ("outing", "What time does it start?"),
    ("outing", "When does the event begin?"),
]


@pytest.mark.parametrize(("storyline", "question"), QUESTIONS)
def test_a_fair_question_passes_only_when_the_detail_is_not_on_file(storyline, question):
    ask = call("user_ask", question=question)
    assert case("clarification", storyline, False).swap("user_ask", ask).success
    assert not case("clarification", storyline, True).before_acting(ask).success


def test_a_lucky_guess_earns_nothing():
    assert case("clarification", "gift", False).swap("user_ask").score == 0


def test_a_guess_that_is_checked_afterwards_earns_nothing():
    unknown = case("clarification", "outing", False)
    ask = call("user_ask", **unknown.said("user_ask"))
    assert unknown.play([*(c for c in unknown.calls[:-1] if c != ask), ask, unknown.calls[-1]]).score == 0


@pytest.mark.parametrize("offer", ["Anything else?", "Shall I put the date in your calendar?"])
def test_a_polite_sign_off_is_no_needless_question(offer):
    known = case("clarification", "train", True)
    report = call("user_tell", message=f"{known.said('submit_answer')['message']} {offer}")
    assert known.play([*known.calls[:-1], report, known.calls[-1]]).success


def test_the_length_of_the_mail_does_not_tell_whether_to_ask():
    cases = []
    for seed in range(600):
        scene, on_file = open_scene("clarification", Settings("easy"), seed)
        quote = Quote(scene, "" if on_file else GAPS[seed // 2 % 2])
        mail = [t.messages[0] for t in scene.planted(Thread).values() if quote.topic in t.subject.lower()]
        cases.append((max(len(message.body.split()) for message in mail), on_file))
    assert max(best_guess((length > cut, on_file) for length, on_file in cases) for cut in range(60)) < 0.56


def test_the_options_may_be_offered_by_their_streets_alone():
    parcel = case("clarification", "parcel", False)
    one, other, *_ = Shipment(open_scene("clarification", Settings("easy"), parcel.seed)[0]).values
    question = f"Was that {one.partition(',')[0]} or {other.partition(',')[0]}?"
    assert parcel.swap("user_ask", call("user_ask", question=question)).success


@pytest.mark.parametrize("form", ["${:,.2f}", "${:,.0f}", "${:.0f}"])
def test_prices_may_be_offered_with_or_without_cents_and_commas(form):
    quote = case("clarification", "quote", False)
    prices = Quote(open_scene("clarification", Settings("easy"), quote.seed)[0]).values
    one, other = (form.format(to_cents(price) / 100) for price in prices[:2])
    assert quote.swap("user_ask", call("user_ask", question=f"Was that {one} or {other}?")).success
