import json
from pathlib import Path

from pagym.codec import from_data
from pagym.user import Fact
from pagym.user.listening import asked_for

SITUATIONS = json.loads(Path(__file__).with_name("paraphrases.json").read_text(encoding="utf-8"))["situations"]


def share_answered(kind):
    heard = [
        bool(asked_for(question, [from_data(Fact, situation["fact"])], situation["request"]).facts)
        for situation in SITUATIONS
        for question in situation[kind]
    ]
    return sum(heard) / len(heard)


def test_nine_in_ten_fair_paraphrases_get_the_fact():
    assert share_answered("fair") >= 0.9


def test_at_most_one_in_twenty_off_topic_questions_does():
    assert share_answered("off_topic") <= 0.05
