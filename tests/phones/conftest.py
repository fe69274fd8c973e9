import shutil

import pytest

from tests.phones.browser import BY_NAME, chromium
from tests.phones.phone_party import PhoneParty


@pytest.fixture
def table(tmp_path):
    with PhoneParty(tmp_path) as party:
        yield party
        assert not party.box.has_met_a_bug


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    with chromium() as launched:
        yield launched


@pytest.fixture
def browsing(tmp_path, browser):
    """A table whose phones may be browsers."""
    with PhoneParty(tmp_path, BY_NAME) as party:
        yield party
    for context in browser.contexts:
        context.close()
    assert [error for phone in party.phones for error in phone.errors] == []
