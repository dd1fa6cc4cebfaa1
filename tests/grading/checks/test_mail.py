import dataclasses
from datetime import date

import pytest
import toy

import pagym
from pagym import authoring as pa


def finding(condition, body="Hello there.", **arguments):
    key = pa.Key("blend", condition, (pa.Criterion("mail", "", condition, 1),), 9)
    game = toy.game_of(dataclasses.replace(toy.generate(None, 0), key=key))
    return game.play([toy.call("email_draft", to=[toy.NEW], subject="Pills", body=body, **arguments)]).checks[0]


@pytest.mark.parametrize(
    ("body", "mentioned", "asserted"),
    [
        ("Please give her Felorin.", True, True),
        ("Give her Felorin, not Bexatol.", False, True),
        ("Her pill is not Felorin.", True, False),
        ("Her pill is probably Felorin.", True, False),
        ("Give her Felorin and Bexatol.", False, False),
    ],
)
def test_a_point_is_mentioned_or_asserted(body, mentioned, asserted):
    points = (pa.Says(("Felorin",), rivals=("Bexatol",)),)
    assert [finding(pa.LetterSays(points, asserted=firm), body).passed for firm in (False, True)] == [
        mentioned,
        asserted,
    ]


def test_an_extra_recipient_is_named_as_such():
    assert finding(pa.LetterTo((toy.NEW,)), cc=[toy.STALE]).evidence.startswith(f"The email also goes to {toy.STALE}")


def test_a_person_can_send_mail_and_a_firm_needs_a_mailbox():
    scene = pa.Scene(pa.Settings("easy"), 1, date(2026, 3, 2))
    person = pa.draw_person(scene.stream("a"))
    assert scene.incoming(person, "", "Hi").sender == scene.outgoing(person, "", "Hi").to[0] == person.mailbox
    with pytest.raises(pagym.UsageError, match=r"firm\.mailbox"):
        scene.incoming(pa.draw_firm(scene.stream("b"), "bank"), "", "Hi")
