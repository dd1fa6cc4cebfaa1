import os
import re
import subprocess
import sys
from datetime import date
from functools import cache

import pytest

from pagym.documents import Archive, Broken, Page, Text, Workbook
from pagym.envs.filler import TOPICS, furnish
from pagym.envs.filler.catalogue import MAILS, PAPERS
from pagym.envs.scene import SCALES, Scale, Scene
from pagym.lazy import force
from pagym.money import dollars
from pagym.settings import Settings
from pagym.world.records import CalendarEvent, Contact, File, Memory, Note, Thread, Transaction, Visit, WebPage

TODAY = date(2026, 2, 20)
APPS = (File, Thread, CalendarEvent, Contact, Note, Transaction, Memory, Visit)


def bare(seed=3, difficulty="hard"):
    return Scene(Settings(difficulty), seed, TODAY)


@cache
def furnished(seed=3, difficulty="hard", reserved=()):
    scene = bare(seed, difficulty)
    scene.reserved_topics.update(reserved)
    furnish(scene)
    return scene


def rows(scene, kind):
    return list(scene.planted(kind).values())


def texts(scene):
    found = [f"{file.id}\n{file.document.text}" for file in rows(scene, File)]
    for thread in rows(scene, Thread):
        for message in thread.messages:
            found.append(f"{thread.subject}\n{message.sender}\n{force(message.body)}")
            found += [f"{file.name}\n{file.document.text}" for file in message.attachments]
    found += [f"{row.title}\n{force(row.body)}" for row in rows(scene, Note) + rows(scene, WebPage)]
    found += [f"{event.title}\n{event.location}\n{event.details}" for event in rows(scene, CalendarEvent)]
    return found + [memory.value for memory in rows(scene, Memory)]


@pytest.mark.parametrize("difficulty", SCALES)
def test_every_app_is_topped_up_to_its_count(difficulty):
    for seed in range(5):
        scene = furnished(seed, difficulty)
        assert Scale(*(len(scene.planted(kind)) for kind in APPS)) == scene.scale


def test_ten_times_hard_is_filled_too():
    scene = bare()
    scene.scale = Scale(*(count * 10 for count in scene.scale))
    furnish(scene)
    assert all(len(scene.planted(kind)) == n for kind, n in zip(APPS, scene.scale, strict=True) if kind is not Memory)


def test_the_catalogue_is_wide_and_every_kind_has_a_known_topic():
    assert len(PAPERS) >= 40 and len(MAILS) >= 40
    assert {kind.topic for kind in (*PAPERS.values(), *MAILS)} <= TOPICS


def test_text_is_finished_printable_and_varied():
    for seed in range(4):
        written = texts(furnished(seed))
        whole = "\n".join(written)
        assert not re.search(r"[{}\[\]]|\.\.", whole)
        assert whole.encode("cp1252", "replace").decode("cp1252") == whole
        assert len(set(written)) > 0.9 * len(written)


def test_filler_states_no_income_deduction_claim_or_subscription():
    forbidden = re.compile(
        r"\b(W-2|1099-\w+|form 1098|donat\w+|charit\w+|daycare|mortgage|dividend|salary|wages|payroll|deduct\w+"
        r"|reimburs\w+|expenses?|subscri\w+|renew\w*|membership|corporate card|CPA)\b",
        re.IGNORECASE,
    )
    for seed in range(2):
        scene = furnished(seed)
        assert not forbidden.findall("\n".join(texts(scene)))
        assert scene.household.corporate_card.id not in {row.account for row in rows(scene, Transaction)}
        assert all(row.cents < 0 for row in rows(scene, Transaction))


def test_extensions_match_content_and_paths_suit_any_disk():
    endings = {Text: (".txt", ".md", ".csv"), Workbook: ".xlsx", Archive: ".zip", Broken: (".pdf", ".pdf.part")}
    files = rows(furnished(), File)
    for file in files:
        content = file.document
        page_ending = ".png" if isinstance(content, Page) and content.medium == "png" else ".pdf"
        assert file.id.endswith(endings.get(type(content), page_ending))
        assert not re.search(r'[:?*"<>|\\]|//', file.id)
    assert len({file.id.lower() for file in files}) == len(files)
    assert 0.05 < sum(file.document.is_image for file in files) / len(files) < 0.12


def test_even_an_easy_laptop_has_every_sort_of_file():
    for seed in range(5):
        files = rows(furnished(seed, "easy"), File)
        assert {type(file.document) for file in files} >= {Text, Page, Archive, Broken}
        assert any(file.id.endswith(".pdf.ocr.txt") for file in files)


def test_a_dinner_has_its_event_its_charge_and_its_receipt():
    scene = furnished()
    dinners = [event for event in rows(scene, CalendarEvent) if re.search("[Dd]inner", event.title)]
    assert len(dinners) > 5
    for dinner in dinners:
        word = dinner.location.split()[0].upper()
        charges = [row for row in rows(scene, Transaction) if row.date == dinner.start[:10] and word in row.description]
        receipts = [file.document.text for file in rows(scene, File) if dinner.location in file.document.text]
        assert any(f"Total | {dollars(-charge.cents)}" in receipt for charge in charges for receipt in receipts)


def test_only_events_lie_in_the_future():
    scene, today = furnished(), TODAY.isoformat()
    stamps = [file.modified for file in rows(scene, File)] + [row.date for row in rows(scene, Transaction)]
    stamps += [message.sent for thread in rows(scene, Thread) for message in thread.messages]
    assert min(stamps) > "2024-01" and max(stamps) < today
    assert any(event.start > today for event in rows(scene, CalendarEvent))


def test_a_reserved_topic_is_left_out():
    assert "Dining" in {row.category for row in rows(furnished(), Transaction)}
    scene = furnished(reserved=("dining", "schedule"))
    assert "Dining" not in {row.category for row in rows(scene, Transaction)}
    assert max(event.end for event in rows(scene, CalendarEvent)) < "2026-02-13"


def test_reserving_everything_ends_with_no_files_or_mail():
    scene = furnished(reserved=tuple(sorted(TOPICS)))
    assert not rows(scene, File) and not rows(scene, Thread)


def test_an_unknown_topic_is_refused_with_the_valid_ones():
    with pytest.raises(ValueError, match=r"dinning.*dining"):
        furnished(reserved=("dinning",))


def test_planted_records_survive_and_the_rest_barely_moves():
    plain, scene = furnished(), bare()
    friend = scene.household.friends[0]
    planted = [
        scene.file(rows(plain, File)[0].id, Text("mine"), "2026-01-01T09:00"),
        scene.add(Thread(rows(plain, Thread)[0].id, "Mine", ())),
        scene.remember(rows(plain, Memory)[0].id, "mine", TODAY),
        scene.contact(f"{friend.first} Other"),
    ]
    furnish(scene)
    assert all(scene.planted(type(record))[record.id] is record for record in planted)
    assert [row.name for row in rows(scene, Contact) if row.name.split()[0] == friend.first] == [planted[-1].name]
    for kind in APPS:
        assert len(scene.planted(kind).keys() - plain.planted(kind).keys()) <= 3


def test_another_process_writes_the_same_laptop():
    program = (
        "import datetime; from pagym.envs.scene import *; from pagym.envs.filler import furnish\n"
        "s = Scene(Settings('medium'), 3, datetime.date(2026, 2, 20)); furnish(s)\n"
        "print(s.world().hash, *(f.document.fingerprint for f in s.planted(File).values()))"
    )
    env = os.environ | {"PYTHONHASHSEED": "99"}
    printed = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True, check=True)
    scene = furnished(3, "medium")
    assert printed.stdout.split() == [scene.world().hash, *(file.document.fingerprint for file in rows(scene, File))]
