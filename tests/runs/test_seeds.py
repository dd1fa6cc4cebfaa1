import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagym.errors import UsageError
from pagym.runs.seeds import checked_seeds, format_seeds, parse_seeds


def test_lists_and_ranges_mix():
    assert parse_seeds("307, 0:3,9") == [0, 1, 2, 9, 307]
    assert parse_seeds("0:900000000") == range(900_000_000)


@pytest.mark.parametrize("text", ["", "a", "-1", "1,,2", "5:5", "5:0", "1:2:3", "1,1", "9" * 19, "0:99999999999,5"])
def test_bad_text_is_refused(text):
    with pytest.raises(UsageError):
        parse_seeds(text)


@given(st.sets(st.integers(0, 30), min_size=1))
def test_the_text_form_reads_back(seeds):
    assert set(parse_seeds(format_seeds(checked_seeds(seeds)))) == seeds


def test_equal_sets_have_one_text():
    assert {format_seeds(checked_seeds(seeds)) for seeds in (range(3), [2, 0, 1], np.arange(3), "0,1:3")} == {"0:3"}
