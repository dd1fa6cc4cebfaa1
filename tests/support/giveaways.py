"""Looks for a simple rule that picks out an accounting family's planted records without the deciding fact.

Each record becomes a set of features of its form and its words. A rule is one feature or several together. Its strength
is the lower of its precision and its recall for one class of planted record, over several worlds.
"""

import re
from collections import Counter, defaultdict
from datetime import date
from itertools import combinations
from typing import NamedTuple
from unittest import mock

from pagym.envs.kits.books import Office
from pagym.envs.kits.books.ledger import last_working_day, month_end
from pagym.lazy import force
from pagym.money import amount
from pagym.text.dates import days_in
from pagym.world.records import Thread

FEWEST = 8
"""A class with fewer records than this fits some rule by chance."""


class Specimen(NamedTuple):
    planted: str
    """Its class, or nothing for an ordinary record."""
    features: set


class Rule(NamedTuple):
    strength: float
    precision: float
    recall: float
    features: tuple


def specimens(generate, settings, seed):
    """The records of one world, by table."""
    with mock.patch.object(Office, "open", autospec=True, side_effect=Office.open) as opened:
        task = generate(settings, seed)
    office = opened.call_args.args[0]
    books, evidence = office.books, {ref for clue in task.key.evidence for ref in clue.refs}
    errors = [error for error in books.errors if error.wrong or error.right]
    # The period under review, which is all that the request's own dates do not rule out.
    days = [str(day) for day in days_in(task.request) if day < books.today]
    first, last = days[0] if days else "2024", days[1] if len(days) > 1 else "2027-01-15"
    wrong = {error.wrong[0].id: f"{error.kind}, {error.wrong[0].kind}" for error in errors if error.wrong}
    missing = {entry.id: error.kind for error in errors if error.kind == "unrecorded" for entry in error.right}
    changed = {error.wrong[0].id: error.kind for error in errors if error.kind == "changed"}

    def decides(ref, text):
        if ref not in evidence:
            return ""
        return next((error.kind for error in errors if any(name in text for name in _names(error))), "other evidence")

    threads = [(thread, _text_of(thread)) for thread in task.world.table(Thread).values()]
    return {
        "entries": [
            Specimen(wrong.get(entry.id, ""), _entry_features(books, entry))
            for entry in books.kept.values()
            if first <= entry.date <= last
        ],
        "statement lines": [
            Specimen(missing.get(id, ""), _phrases(line.description) | _day(line.date) | _size(line.cents))
            for id, line in books.statements["bank"].items()
            if missing and first <= str(line.date) <= last
        ],
        "audit log": [
            Specimen(changed.get(event.entry, "") * ("Amount" in event.detail), _event_features(event))
            for event in books.log
            if changed and first <= event.time
        ],
        "papers": [
            Specimen(
                decides(f"drive:{office.voucher_path(paper)}", f"{paper.number} {paper.what} {amount(paper.cents)}"),
                _phrases(f"{paper.kind} {paper.number} {paper.what}. {paper.note}") | _size(paper.cents),
            )
            for paper in books.vouchers
            if first <= str(paper.date) <= last
        ],
        "mail": [
            Specimen(decides(f"threads:{thread.id}", text), _phrases(text) | _thread_features(thread))
            for thread, text in threads
        ],
    }


def strongest_rules(worlds, most_features=2):
    """By table and class."""
    rules = {}
    for table in worlds[0]:
        pooled = [specimen for world in worlds for specimen in world[table]]
        for planted, count in Counter(specimen.planted for specimen in pooled).items():
            if planted and count >= FEWEST:
                rules[table, planted] = _strongest(pooled, planted, most_features)
    return rules


def best_cut(cases):
    """How well one cut-off on a number tells two sides apart, from 0.5 to 1. Each case is a number and its side.

    The sides weigh alike, however rare one is.
    """
    yes, no = ([number for number, side in cases if bool(side) == wanted] for wanted in (True, False))
    gaps = (sum(n >= cut for n in yes) / len(yes) - sum(n >= cut for n in no) / len(no) for cut in {*yes, *no})
    return (1 + max(map(abs, gaps))) / 2


def best_cut_by_length(one_side, other_side):
    return best_cut([(len(text), text in one_side) for text in (*one_side, *other_side)])


def letters(scene):
    """For each thread, what each of its letters says between the greeting and the signature."""
    return [
        [force(message.body).split("\n\n")[-2] for message in thread.messages]
        for thread in scene.planted(Thread).values()
    ]


def _strongest(pooled, planted, most_features):
    wanted = {n for n, specimen in enumerate(pooled) if specimen.planted == planted}
    counts = Counter(feature for n in wanted for feature in pooled[n].features)
    frequent = {feature for feature, count in counts.items() if count >= len(wanted) / 5}
    holders = defaultdict(set)
    for n, specimen in enumerate(pooled):
        for feature in specimen.features & frequent:
            holders[feature].add(n)
    best = Rule(0, 0, 0, ())
    for size in range(1, most_features + 1):
        for features in combinations(sorted(frequent), size):
            if hits := len(wanted.intersection(*(holders[feature] for feature in features))):
                recall = hits / len(wanted)
                if recall > best.strength:
                    precision = hits / len(set.intersection(*(holders[feature] for feature in features)))
                    best = max(best, Rule(min(precision, recall), precision, recall, features))
    return best


def _names(error):
    """What a paper or a mail about the error would quote."""
    entry = (*error.wrong, *error.right)[0]
    size = amount(sum(cents for _, cents in entry.lines if cents > 0))
    return [size, *([entry.number] if entry.number and not entry.number.startswith("LN") else [])]


def _entry_features(books, entry):
    day, business = date.fromisoformat(entry.date), books.business
    roles = {account.id: role for role, account in business.chart.items()}
    regulars = {"customer": business.customers, "vendor": [firm for _, firm in business.vendors]}
    regulars |= {"merchant": business.merchants.values(), "other party": business.parties.values()}
    party = next((name for name, firms in regulars.items() if entry.party in [f.name for f in firms]), "a stranger")
    features = {
        f"kind: {entry.kind}",
        f"party: {party if entry.party else 'none'}",
        f"number: {re.sub('[0-9]', '#', entry.number)[-6:]}",
        f"settles: {bool(entry.settles)}",
        f"void: {entry.void}",
        f"id: {entry.id[:2]}",
        f"entered: {min((date.fromisoformat(entry.entered) - day).days // 3, 3)}",
        f"by the reconciler: {(entry.by, entry.entered) == tuple(map(str, books.reconciler(month_end(day))))}",
        *(f"{'debit' if cents > 0 else 'credit'}: {roles[account]}" for account, cents in entry.lines),
    }
    # That a void entry has a line on the statement is the deciding fact.
    if not entry.void and (line := books.statements["bank"].get(entry.id)):
        features |= {f"bank: {phrase}" for phrase in _phrases(line.description)}
    return features | _phrases(entry.memo) | _day(day) | _size(max(cents for _, cents in entry.lines))


def _event_features(event):
    return _phrases(f"{event.action} {event.detail}") | {f"whole dollars: {event.detail.endswith('.00')}"}


def _thread_features(thread):
    senders = {f"from: {message.sender.partition('<')[2].partition('@')[0]}" for message in thread.messages}
    subject = {f"subject: {phrase}" for phrase in _phrases(thread.subject)}
    return {f"messages: {len(thread.messages)}", f"mailbox: {thread.mailbox}", *senders, *subject}


def _text_of(thread):
    return "\n".join([thread.subject, *(force(message.body) for message in thread.messages)])


def _day(day):
    return {f"week: {day.day // 8}", f"month end: {day >= last_working_day(month_end(day))}"}


def _size(cents):
    round_to = (f"a multiple of: {unit}" for unit in (20, 100, 2_500, 100_000) if cents % unit == 0)
    return {f"sign: {cents > 0}", *round_to, *(f"over: {n}" for n in (250, 1_000, 10_000) if abs(cents) >= n * 100)}


def _phrases(text):
    """Runs of up to three words. Of numbers only years are kept."""
    words = re.findall(r"[a-z']+|\b202\d\b|%", text.lower())
    return {" ".join(words[n : n + size]) for size in (1, 2, 3) for n in range(len(words) - size + 1)}
