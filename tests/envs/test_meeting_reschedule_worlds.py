"""What the drawn stories hold, and what they must not give away."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import cache
from itertools import pairwise
from statistics import fmean
from zoneinfo import ZoneInfo

import pytest

from pagym.envs.meeting_reschedule import build_task, open_scene
from pagym.envs.meeting_reschedule.draw import draw_facts, draw_today
from pagym.envs.meeting_reschedule.facts import PARTNERS, copied
from pagym.envs.meeting_reschedule.planting import plant_look_alikes, plant_mail, plant_people
from pagym.settings import DIFFICULTIES, Settings
from pagym.world.records import Thread


def facts_of(difficulty, seed, twin=False):
    settings = Settings(difficulty, twin)
    return draw_facts(open_scene(settings, seed, draw_today(settings, seed)))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_twin_differs_by_one_event_and_in_its_answer(difficulty):
    for seed in range(25):
        facts, twin = facts_of(difficulty, seed), facts_of(difficulty, seed, True)
        assert replace(twin, bookings=facts.bookings) == facts and twin.open_slots[0] != facts.open_slots[0]
        assert sum(one != other for one, other in zip(facts.bookings, twin.bookings, strict=True)) == 1


def test_hard_seeds_include_arizona_and_the_weeks_when_europe_differs():
    stories = [facts_of("hard", seed) for seed in range(60)]
    rights = [(f.open_slots[0], ZoneInfo(f.region.zone)) for f in stories if f.region.city in ("Berlin", "London")]
    assert any(slot.dst() and not slot.astimezone(zone).dst() for slot, zone in rights)
    assert any(facts.region.zone == "America/Phoenix" for facts in stories)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.slow
def test_neither_rank_nor_mail_marks_the_right_slot(difficulty):
    stories, ranks = stories_at(difficulty), Counter()
    for facts in stories:
        offered = {slot for mail in facts.mails for slot in mail.offers}
        ranks[sorted(offered, reverse=facts.prefers == "latest").index(facts.open_slots[0])] += 1
    assert ranks[0] >= 15 and max(ranks.values()) <= 100
    nameless = [(facts, next(mail for mail in facts.mails if not mail.names_meeting)) for facts in stories]
    right = fmean(facts.open_slots[0] in mail.offers for facts, mail in nameless)
    assert (
        right < 0.55
        and abs(right - fmean(slot in mail.offers for facts, mail in nameless for slot in facts.standing)) < 0.15
    )
    assert {len(copied(facts.mails)) for facts in stories} == set(range(PARTNERS))


def test_on_hard_the_name_misses_a_deciding_message_and_may_find_look_alikes():
    look_alikes = set()
    for seed in range(8):
        scene = open_scene(Settings("hard"), seed, draw_today(Settings("hard"), seed))
        facts = draw_facts(scene)
        task = build_task(scene, facts)
        threads = {f"threads:{id}": thread for id, thread in task.world.table(Thread).items()}
        needed = {clue.refs[0] for clue in task.key.evidence if clue.refs[0] in threads}
        named = {name for name, thread in threads.items() if facts.title in repr(thread)}
        assert len(needed - named) == 1
        look_alikes.add(len(named - needed))
        bodies = (threads[name].messages[0].body for name in needed)
        from_the_assistant = next(body for body in bodies if "I look after the diary" in body)
        assert not any(words in from_the_assistant for words in ("I'm free", "I could", "I can", "I said", "I have to"))
    assert len(look_alikes) > 1 and max(look_alikes) >= 2


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
@pytest.mark.parametrize(("yes", "no"), [("offers", "withdraws"), ("asks", "takes_back")])
def test_neither_counts_nor_the_earlier_words_tell_the_last_word(difficulty, yes, no):
    by_counts, by_earlier_words = defaultdict(list), defaultdict(list)
    for facts in stories_at(difficulty):
        for words in words_in(facts.mails, yes, no).values():
            by_counts[sum(words), len(words)].append(words[-1])
            by_earlier_words[tuple(words[:-1])].append(words[-1])
    assert share_guessed(by_counts) < 0.72 and share_guessed(by_earlier_words) < 0.66


@pytest.mark.parametrize(("yes", "no"), [("offers", "withdraws"), ("asks", "takes_back")])
def test_a_word_often_repeats_the_one_before_whether_or_not_its_mail_counts(yes, no):
    reverses = defaultdict(list)
    for facts in stories_at("hard"):
        told = [(mail, "own" if mail.thread else "first thread", n) for n, mail in enumerate(facts.mails)]
        told += [(aside.mail, "aside", aside.place - n) for n, aside in enumerate(facts.asides)]
        for mail, kind, place in told:
            before = words_in(facts.mails[:place], yes, no)
            for item, (word,) in words_in([mail], yes, no).items():
                reverses[kind, mail.names_meeting] += [word != last for last in before[item][-1:]]
    for (_, names_meeting), some in reverses.items():
        assert abs(fmean(some) - (0.5 if names_meeting else 0.63)) < 0.07


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_the_first_thread_does_not_tell_which_slots_another_reverses(difficulty):
    kept = defaultdict(list)
    for facts in stories_at(difficulty):
        for slot, words in words_in(mail for mail in facts.mails if not mail.thread).items():
            kept[tuple(words)].append(words[-1] == (slot in facts.standing))
    assert share_guessed(kept) < fmean(same for some in kept.values() for same in some) + 0.02


def words_in(mails, yes="offers", no="withdraws"):
    words = defaultdict(list)
    for mail in mails:
        for item in getattr(mail, yes) + getattr(mail, no):
            words[item].append(item in getattr(mail, yes))
    return words


def share_guessed(answers_by_cue):
    return sum(max(Counter(some).values()) for some in answers_by_cue.values()) / sum(map(len, answers_by_cue.values()))


def test_mail_about_other_meetings_has_the_same_times_and_as_much_news():
    own, others = [], []
    for facts in stories_at("hard"):
        asides = [aside.mail for aside in facts.asides]
        assert {*facts.suggested, *words_in(asides)} <= set(words_in(facts.mails))
        own += (mail for mail in facts.mails if mail.thread)
        others += asides
    for news in ("offers", "withdraws", "asks", "takes_back"):
        assert abs(fmean(len(getattr(m, news)) for m in own) - fmean(len(getattr(m, news)) for m in others)) < 0.3


def with_the_spare_calendar(facts):
    spare = {booking.calendar for booking in facts.bookings} - set(facts.calendars)
    return replace(facts, calendars=("Work", *spare))


def test_the_fates_of_the_slots_fit_the_spare_calendar_as_well_as_the_one_that_counts():
    for facts in stories_at("medium")[:50]:
        for story in (facts, with_the_spare_calendar(facts)):
            first, last = min(story.open_slots), max(story.open_slots)
            outside = (checks for slot, checks in checks_of(story).items() if not first <= slot <= last)
            assert all(checks.count(False) in (1, 3) for checks in outside)


@cache
def stories_at(difficulty):
    return [facts_of(difficulty, seed) for seed in range(300)]


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_where_a_slot_is_mentioned_does_not_pick_it_among_the_clear_ones(difficulty):
    wins = Counter()
    for facts in stories_at(difficulty):
        mails = {slot: [m for m in facts.mails if slot in m.offers + m.withdraws] for slot in facts.clear_offers}
        clear = sorted(mails, reverse=facts.prefers == "latest")
        picks = {
            "mentioned once": [slot for slot in clear if len(mails[slot]) == 1],
            "next after a repeat": [slot for ahead, slot in pairwise(clear) if len(mails[ahead]) > 1],
            "next after the nameless": [slot for ahead, slot in pairwise(clear) if not mails[ahead][-1].names_meeting],
        }
        wins.update(rule for rule, slots in picks.items() if (slots or clear)[0] == facts.open_slots[0])
    assert max(wins.values()) < 0.45 * len(stories_at(difficulty))


def test_the_nameless_mail_alone_tells_neither_most_slots_nor_whom_to_copy():
    stories = stories_at("easy")
    last = ({slot: mail for mail in facts.mails for slot in mail.offers + mail.withdraws} for facts in stories)
    assert fmean(not mail.names_meeting for mails in last for mail in mails.values()) < 0.55
    assert fmean(copied(f.mails) == copied(m for m in f.mails if not m.names_meeting) for f in stories) < 0.3


def test_where_a_partner_is_mentioned_does_not_tell_whether_to_copy():
    fates = defaultdict(list)
    for facts in stories_at("easy"):
        for partner in range(PARTNERS):
            mails = [mail for mail in facts.mails if partner in mail.asks + mail.takes_back]
            fates[len(mails), mails[-1].names_meeting].append(partner in copied(facts.mails))
    assert share_guessed(fates) < 0.65


def checks_of(facts):
    """For each slot in the mail, best first: whether it stands, and whether it is clear on each calendar."""
    slots = {slot for mail in facts.mails for slot in mail.offers + mail.withdraws}
    singly = [replace(facts, calendars=(name, name)) for name in facts.calendars]
    return {
        slot: (slot in facts.standing, *(one.is_clear(slot) for one in singly))
        for slot in sorted(slots, reverse=facts.prefers == "latest")
    }


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
@pytest.mark.parametrize("known", [(0,), (0, 1), (0, 2), (1, 2)])
@pytest.mark.slow
def test_a_check_that_is_skipped_cannot_be_inferred_from_the_others(difficulty, known):
    wins, ahead = Counter(), Counter()
    for facts in stories_at(difficulty):
        checks = checks_of(facts)
        place = list(checks).index(facts.open_slots[0])
        # These two are not tosses: they would be the first and the last open slot if the spare calendar counted.
        spare = [] if difficulty == "easy" else with_the_spare_calendar(facts).open_slots
        tossed = (slot for slot in list(checks)[:place] if slot not in spare[:1] + spare[-1:])
        ahead.update(tuple(checks[slot][n] for n in known) for slot in tossed)
        left = [slot for slot, passed in checks.items() if all(passed[n] for n in known)]
        wins[left.index(facts.open_slots[0])] += 1
    assert max(wins.values()) < (0.28 if len(known) == 1 else 0.46) * wins.total()
    assert all(abs(count / ahead.total() - 0.5 ** len(known)) < 0.05 for count in ahead.values())


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_how_a_slot_is_mentioned_does_not_tell_whether_it_is_clear(difficulty):
    clear = defaultdict(list)
    for facts in stories_at(difficulty):
        for slot, (stands, *calendars) in checks_of(facts).items():
            mails = [mail for mail in facts.mails if slot in mail.offers + mail.withdraws]
            clear[stands, len(mails) > 1, mails[-1].names_meeting].append(all(calendars))
    for stands in (True, False):
        groups = [some for form, some in clear.items() if form[0] == stands]
        rate = fmean(is_clear for some in groups for is_clear in some)
        assert all(abs(fmean(some) - rate) <= 3 * (rate * (1 - rate) / len(some)) ** 0.5 for some in groups)


def test_an_event_on_one_calendar_does_not_tell_whether_the_other_is_clear():
    clear = defaultdict(list)
    for facts in stories_at("easy"):
        for slot, (_, *calendars) in checks_of(facts).items():
            there = {b.calendar for b in facts.bookings if b.overlaps(slot, facts.minutes)}
            for n in (0, 1):
                if calendars[n]:
                    clear[n, facts.calendars[n] in there].append(calendars[1 - n])
    assert max(map(fmean, clear.values())) - min(map(fmean, clear.values())) < 0.1


def test_each_slot_has_a_sentence_of_its_own_and_the_zone_does_not_tell_its_sense():
    seen = set()
    for seed, facts in enumerate(stories_at("hard")[:20]):
        scene = open_scene(Settings("hard"), seed, draw_today(Settings("hard"), seed))
        for thread in plant_mail(scene, facts, plant_people(scene, facts)):
            for sentence in (part for message in thread.messages for part in message.body.split("\n\n")):
                assert len(re.findall(r"\d [ap]m|\d:\d\d(?! [ap]m)", sentence)) <= 1
                if "your time" in sentence:
                    seen.add(bool(re.search("no longer|disregard|take back|filled", sentence)))
    assert seen == {True, False}


def test_an_event_that_does_not_count_looks_like_one_that_does():
    shapes, counts = {}, {}
    for facts in stories_at("hard"):
        for booking in facts.bookings:
            is_binding = booking.calendar in facts.calendars
            counts.setdefault(booking.calendar, set()).add(is_binding)
            for slot in facts.standing:
                if booking.overlaps(slot, facts.minutes):
                    shape = (booking.start - slot, booking.minutes, bool(booking.zone))
                    shapes.setdefault(shape, []).append(is_binding and booking.status != "cancelled")
    mixed = [blocks for blocks in shapes.values() if len(set(blocks)) == 2]
    assert sum(map(len, mixed)) > 0.99 * sum(map(len, shapes.values()))
    assert counts["Personal"] == counts["Office events"] == {True, False}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_events_around_a_free_time_do_not_tell_whether_it_is_offered(difficulty):
    offered = defaultdict(list)
    for facts in stories_at(difficulty)[:100]:
        offers, length = facts.clear_offers, timedelta(minutes=facts.minutes)
        for day in {booking.start.date() for booking in facts.bookings}:
            that_day = replace(facts, bookings=tuple(b for b in facts.bookings if b.start.date() == day))
            times = (datetime.combine(day, time(n // 2, n % 2 * 30), facts.start.tzinfo) for n in range(15, 34))
            for start in filter(that_day.is_clear, times):
                marks = Counter(
                    (b.status == "cancelled", b.start == start)
                    for b in that_day.bookings
                    if b.start <= start + length and start <= b.start + timedelta(minutes=b.minutes)
                )
                for mark in marks.items():
                    offered[mark].append(start in offers)
    assert max(fmean(some) for some in offered.values() if len(some) >= 50) < 0.15


@pytest.mark.slow
def test_on_easy_the_right_slot_is_seldom_the_only_one_without_an_event():
    def is_bare(facts):
        return not any(booking.overlaps(facts.open_slots[0], facts.minutes) for booking in facts.bookings)

    assert fmean(map(is_bare, stories_at("easy"))) < 0.35


def test_the_subject_does_not_tell_a_thread_about_another_meeting():
    own, others = set(), set()
    for seed, facts in enumerate(stories_at("hard")[:40]):
        scene = open_scene(Settings("hard"), seed, draw_today(Settings("hard"), seed))
        cast = plant_people(scene, facts)
        own |= {thread.subject for thread in plant_mail(scene, facts, cast)[1:]}
        others |= {thread.subject for thread in plant_look_alikes(scene, facts, cast)}
    assert {"Can we reschedule?", "Quick note"} <= own & others
