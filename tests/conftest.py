import shutil
from pathlib import Path

import pytest
from hypothesis import settings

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
