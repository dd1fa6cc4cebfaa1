import pytest
from furnished import Desk


@pytest.fixture
def desk():
    return Desk()
