import pytest


@pytest.fixture(autouse=True)
def without_the_slow_lines(request, monkeypatch):
    """They start processes and read scans, so only the tests that are about them keep them."""
    if "portability" not in request.node.name and not request.node.get_closest_marker("slow"):
        monkeypatch.setattr("pagym.audit.table.portability_lines", lambda *_: ())
