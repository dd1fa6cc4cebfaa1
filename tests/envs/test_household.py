import re
from random import Random
from zoneinfo import ZoneInfo

import pytest

from pagym.envs.household import CITIES, TRADES, draw_firm, draw_household, draw_person

HOUSEHOLDS = [draw_household(seed) for seed in range(200)]


def test_a_seed_names_one_household():
    assert draw_household(7) == HOUSEHOLDS[7]
    assert len({home.owner for home in HOUSEHOLDS}) == len(HOUSEHOLDS)


def test_households_come_in_every_shape():
    assert 90 <= sum(home.spouse is not None for home in HOUSEHOLDS) <= 130
    assert {len(home.children) for home in HOUSEHOLDS} == {0, 1, 2, 3}
    assert any(home.children and not home.spouse for home in HOUSEHOLDS)


def test_people_and_accounts_can_be_told_apart():
    for home in HOUSEHOLDS:
        assert len({person.first for person in home.people}) == len(home.people)
        assert len({account.id for account in home.accounts}) == len({account.last4 for account in home.accounts}) == 4


def test_relatives_are_adults_with_the_surname_who_live_elsewhere():
    for home in HOUSEHOLDS:
        assert len(home.relatives) >= 2
        for relative in home.relatives:
            assert relative.last == home.owner.last and relative.born.year < 2004
            assert str(home.city) not in relative.address


def test_children_are_under_seventeen_at_the_end_of_2025():
    assert {2025 - child.born.year for home in HOUSEHOLDS for child in home.children} == set(range(1, 17))


def test_nobody_real_can_be_reached():
    for person in (person for home in HOUSEHOLDS for person in home.people):
        assert re.fullmatch(r"[a-z0-9._]+@[a-z]+\.example", person.email)
        assert re.fullmatch(r"\(\d{3}\) 555-01\d\d", person.phone)


def test_every_city_has_a_real_zone():
    assert all(ZoneInfo(city.zone).key == city.zone for city in CITIES)


def test_a_person_takes_the_surname_and_domain_given():
    person = draw_person(Random(1), "Vogel", "firm.example")
    assert person.mailbox == f"{person.first} Vogel <{person.first.lower()}.vogel@firm.example>"


def test_every_trade_gives_varied_firms_with_plain_first_words():
    rng = Random(0)
    for trade in TRADES:
        firms = [draw_firm(rng, trade) for _ in range(20)]
        assert len({firm.short for firm in firms}) >= 18
        for firm in firms:
            assert re.fullmatch(r"[A-Z][a-z]{4,}", firm.short) and re.fullmatch(r"[a-z]+\.example", firm.domain)
            assert firm.descriptor.startswith(firm.short.upper())


def test_an_unknown_trade_is_refused_with_the_valid_ones():
    with pytest.raises(ValueError, match=r"'wizard'.*daycare"):
        draw_firm(Random(0), "wizard")
