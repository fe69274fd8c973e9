"""Runs in the guest, on the first release: begins a War, and walks away until it is parked."""

import sys

from tests.party import Party

with Party(sys.argv[1]) as party:
    party.to_war().play_cards("abab")
    party.wait(20 * 60)
    assert party.view.resting
