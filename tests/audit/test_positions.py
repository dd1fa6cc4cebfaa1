"""The search for positional rules finds a giveaway in each kind of decision, and blames no fair one."""

from random import Random

import pytest
import toy
from toy import call

from pagym.audit.positions import choices_on, position_lines
from pagym.documents import Text
from pagym.grading.checks.choices import Choice
from pagym.grading.checks.fields import AnswerForm, FieldsAre
from pagym.grading.key import Citation, Clue, Criterion, Item, Key, LookAlike, Packet
from pagym.grading.values import Amount, Says
from pagym.registry import Family
from pagym.settings import Settings
from pagym.task import Task
from pagym.world import records as r
from pagym.world.world import Profile, World

RULE, BOTH_WAYS = range(2)


def task_of(records, answer, wanted, request="Pick one.", cites=(), **key):
    picks = FieldsAre(AnswerForm(("pick",)), {"pick": wanted})
    key = Key("weighted", picks, (Criterion("pick", "", picks, 5, cites=cites),), 9, **key)
    world = World(Profile("Ada Lund", "ada@home.example", "2026-03-02"), records)
    return Task(request, world, key, ("submit_answer",)), f"pick: {answer}"


def lines(draw, seeds=40, difficulty="hard"):
    """`draw(rng, settings)` gives a task and its answer. The reference is simply told the answer."""
    answers = []

    def generate(settings, seed):
        task, answer = draw(Random(seed), settings)
        answers.append(answer)
        return task

    def reference(request, tools):
        return toy.replaying([call("finance_transactions"), call("submit_answer", message=answers[-1])])(request, tools)

    family, settings = Family("picking", generate, reference), Settings(difficulty)
    by_seed = {seed: choices_on(family, settings, seed) for seed in range(seeds)}
    return list(position_lines(family, settings, by_seed))


def charges(choose, request="Pick one."):
    def draw(rng, settings):
        days, prices = rng.sample(range(10, 28), 5), rng.sample(range(1000, 9999), 5)
        rows = [r.Transaction(f"txn_{n}", "a", f"2026-01-{days[n]}", "SHOP", -prices[n]) for n in range(5)]
        right = choose(rng, sorted(rows, key=lambda row: -row.cents)).id
        account = r.Account("a", "Everyday", "checking", "Elm Bank", "1234", "Ada Lund")
        return task_of([account, *rows], right, Says((right,)), request)

    return draw


def mail(number, body):
    return r.Thread(f"thr_{number}", "Quote", (r.Message("kim@x.example", (), f"2026-01-1{number}T09:00", body),))


def quotes(choose):
    def draw(rng, settings):
        prices = rng.sample(range(100, 999), 6)
        right, threads = choose(rng, sorted(prices)), [mail(n, f"It is ${price}.") for n, price in enumerate(prices)]
        clues = tuple(Clue("a quote", (f"threads:{thread.id}",)) for thread in threads)
        return task_of(threads, f"${right}", Amount(100 * right), evidence=clues)

    return draw


def letters(choose):
    def draw(rng, settings):
        threads = [mail(n, "word " * size) for n, size in enumerate(rng.sample(range(1, 50), 4))]
        clues = [Clue("", (f"threads:{t.id}",)) for t in sorted(threads, key=lambda t: len(t.messages[0].body))]
        right = choose(rng, clues)
        return task_of(threads, "x", Says(("x",)), evidence=(right,), decoys=tuple(set(clues) - {right}))

    return draw


def documents(choose):
    def draw(rng, settings):
        files = [r.File(f"{rng.random()}.txt", Text(f"copy {n}"), f"2026-01-1{n}T09:00") for n in range(4)]
        right = choose(rng, files)
        wrong = tuple(LookAlike(file.document.fingerprint, "old", "") for file in files if file is not right)
        return task_of(files, "x", Says(("x",)), packet=Packet((Item("a", "a", (right.document.fingerprint,), wrong),)))

    return draw


@pytest.mark.parametrize(
    ("family", "rank", "found"),
    [
        (charges, -1, "a row of finance_transactions: number 1 by amount from the greatest"),
        (quotes, 2, "the amount in threads: number 3 by value from the least"),
        (letters, 0, "the evidence in threads: number 1 by length from the least"),
        (documents, 1, "the document for a slot: number 2 by date from the least"),
    ],
)
def test_a_fixed_rank_is_found_even_from_two_seeds_and_a_drawn_one_passes(family, rank, found):
    line = lines(family(lambda rng, ranked: ranked[rank]), seeds=2)[RULE]
    assert line.status == "fail" and found in line.detail
    assert lines(family(Random.choice), seeds=100)[RULE].status == "pass"


def test_a_fixed_rank_is_found_when_the_end_to_count_from_varies():
    line = lines(quotes(lambda rng, ranked: ranked[rng.choice((1, -2))]))[RULE]
    assert "number 2 by value from one end or the other is right 100%" in line.detail


@pytest.mark.parametrize(("rank", "blamed"), [(0, False), (1, True), (-1, True)])
def test_only_the_rank_that_the_request_asks_for_is_free(rank, blamed):
    line = lines(charges(lambda rng, ranked: ranked[rank], "Pick the cheapest."))[RULE]
    assert (line.status == "fail") == blamed


@pytest.mark.parametrize(
    ("on_easy", "newest_holds", "status"), [(1, True, "fail"), (2, True, "fail"), (2, False, "pass")]
)
def test_the_newest_instruction_must_not_always_hold(on_easy, newest_holds, status):
    def draw(rng, settings):
        count = on_easy if settings.difficulty == "easy" else 3
        notes = [r.Note(f"note_{n}", "", "", f"2026-01-1{n}") for n in range(count)]
        holding = notes[-1] if newest_holds else rng.choice(notes)
        cites = (Citation(f"notes:{holding.id}", "Stop." if settings.twin else "Go."),)
        clues = tuple(Clue("", (f"notes:{note.id}",)) for note in notes)
        return task_of(notes, "x", Says(("x",)), "Follow my newest note.", cites, evidence=clues)

    assert lines(draw, difficulty="easy")[RULE].status == status


@pytest.mark.parametrize(("share", "status"), [(0.97, "fail"), (0.6, "pass")])
def test_a_choice_that_nearly_always_goes_one_way_is_found(share, status):
    def draw(rng, settings):
        right, wrong = ("no", "yes") if rng.random() < share else ("yes", "no")
        return task_of([], right, Choice((right,), (wrong,)))

    assert lines(draw, seeds=3)[BOTH_WAYS].status == status
