import dataclasses
import json

import pytest
import toy
from mock_endpoint import Fault, MockEndpoint

from pagym import UsageError
from pagym.tools import LAPTOP_APPS
from pagym.user import Fact, User

USER = User(facts=(Fact("size", "the jacket's size", "Size 42.", ("size",), ("jacket",)),))
ODD, PLAIN = "How ample a garment do you favour?", "What size is the jacket?"
HEARD = json.dumps({"facts": ["size"], "asked": 1, "sure": True})
SAME = json.dumps({"changed": False, "sure": True})


def game():
    return toy.game_of(dataclasses.replace(toy.generate(None, 0), apps=(*LAPTOP_APPS, "user"), user=USER), voices=True)


@pytest.fixture
def ask(monkeypatch):
    def ask(question, reader, writer="Size 42."):
        with MockEndpoint(*reader) as reading, MockEndpoint(writer) as writing:
            variables = reading.environment("READER") | writing.environment("WRITER")
            for name, value in (variables | {"PAGYM_READER_RETRIES": "0", "PAGYM_WRITER_RETRIES": "0"}).items():
                monkeypatch.setenv(name, value)
            (played := game()).user_ask(question=question)
            assert "42" not in reading.requests[0].user, "the reader must not be shown the answers"
        return played.env.trajectory().changes["exchanges"]["0000"].after

    return ask


def test_the_reader_hears_what_the_matcher_would_miss_and_the_run_records_the_models(ask):
    exchange = ask(ODD, [HEARD, SAME], "Oh, a 42 please!")
    assert (exchange.decision, exchange.reply) == ("answered", "Oh, a 42 please!")
    assert [model.partition(":")[0] for model in exchange.models] == ["reader", "writer"]


@pytest.mark.parametrize(
    "doubt", [Fault(503), "no idea", HEARD.replace("true", "false"), '{"facts": "size", "sure": true}']
)
def test_a_reader_in_doubt_leaves_the_question_to_the_matcher(ask, doubt):
    assert [ask(question, [doubt]).reply for question in (ODD, PLAIN)] == ["I don't know.", "Size 42."]


def test_code_still_refuses_a_stuffed_question(ask):
    assert ask(PLAIN, [HEARD.replace("1", "6"), SAME]).decision == "stuffed"


@pytest.mark.parametrize(
    ("check", "writer"),
    [
        (SAME.replace("false", "true"), "42, and do order it."),
        (SAME.replace("true", "false"), "A 42, I suppose."),
        (Fault(503), "A 42."),
        (SAME, "Size 44."),
        (SAME, Fault(503)),
        (SAME, Fault(400, "Your prompt was flagged.")),
        (Fault(400, "prompt is too long"), "A 42."),
    ],
)
def test_the_plain_reply_is_sent_unless_the_reader_is_sure_that_nothing_was_added(ask, check, writer):
    assert ask(PLAIN, [HEARD, check], writer).reply == "Size 42."


def test_voices_without_a_reader_say_what_to_set(monkeypatch):
    monkeypatch.delenv("PAGYM_READER_MODEL", raising=False)
    with pytest.raises(UsageError, match="PAGYM_READER_MODEL"):
        game().user_ask(question=PLAIN)
