import importlib
import shutil
import sys
from pathlib import Path

import gymnasium
import pytest
from hypothesis import settings

from pagym import chore_registry, conduct, extensions, registry
from pagym.codec import import_modules
from pagym.grading.key import Condition
from pagym.grading.values import Value
from pagym.phrasebook.book import CHORE_BOOK
from pagym.tools import catalog
from pagym.world import tables

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("ocr") and not shutil.which("tesseract"):
        pytest.skip("Tesseract is not installed (Debian: apt-get install tesseract-ocr)")


@pytest.fixture(scope="session")
def shared():
    """Reference data that sits beside the project on some machines."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the ../shared reference data is absent")
    return folder


@pytest.fixture
def own_registries():
    """Whatever the test registers from outside is forgotten afterwards."""
    import_modules(Condition.defined_in)
    import_modules("pagym.phrasebook")
    import_modules("pagym.phrasebook.chores")
    tables.record_kinds()
    registries = [extensions.OUTSIDE, catalog.OUTSIDE_APPS, conduct.ACTS, tables.TABLE_NAMES, tables._TRAITS]
    registries += [
        Condition.kinds,
        Value.kinds,
        registry._FAMILIES,
        gymnasium.registry,
        chore_registry.CHORES,
        CHORE_BOOK.kinds,
    ]
    copies = [dict(each) for each in registries]

    def forget():
        for each, copy in zip(registries, copies, strict=True):
            each.clear()
            each.update(copy)
        CHORE_BOOK._by_key = {}
        catalog.toolbox.cache_clear()
        sys.modules.pop("examples.library", None)
        sys.modules.pop("examples.bulk_pickup", None)

    yield forget
    forget()


@pytest.fixture
def library(own_registries, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[1])
    return importlib.import_module("examples.library")


@pytest.fixture
def bulk_pickup(own_registries, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[1])
    return importlib.import_module("examples.bulk_pickup")
