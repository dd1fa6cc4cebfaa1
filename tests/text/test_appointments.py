from datetime import UTC, datetime, timedelta

import pytest

from pagym.text.appointments import AppointmentLetter

NEW = datetime(2026, 3, 4, 10, tzinfo=UTC)


@pytest.mark.parametrize(
    ("rest", "is_excused"),
    [
        ("I am busy at these times:\n\n- 1 pm\n- Lunch. Then 3 pm", True),
        ("I am busy at this time:\n3 pm", True),
        ("I am busy at this time:\nLunch. Come at 3 pm", False),
        ("I am busy all week.\nCome at this time:\n- 3 pm", False),
    ],
)
def test_an_excuse_reaches_the_list_that_it_introduces_and_no_further(rest, is_excused):
    letter = AppointmentLetter(f"See you on March 4 at 10:00 UTC.\n{rest}", {"my time": "UTC"})
    problem = letter.problem(NEW, timedelta(hours=1), NEW - timedelta(days=1))
    assert problem == ("" if is_excused else "also gives '3 pm', which is not the event's time")
