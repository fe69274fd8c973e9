"""Two tables differ only in one side's secrets. Everyone else must be sent the very same bytes."""

import os
from itertools import count

import pytest

from tests.phones.phone_party import PhoneParty
from tests.phones.seating import phones

pytestmark = pytest.mark.usefixtures("time_of_day_stands_still")
FEWER = "\N{MINUS SIGN}"


@pytest.fixture
def bytes_sent(tmp_path, monkeypatch):
    def play(story, variant):
        """The tokens and the code are random, so both tables are given the same ones."""
        numbers = count()
        monkeypatch.setattr(os, "urandom", lambda size: next(numbers).to_bytes(size))
        with PhoneParty(tmp_path / str(variant)) as party:
            outsiders, insider = story(party, variant)
            return [phone.received for phone in outsiders], insider.received

    return play


def a_pick(party, variant):
    general, partner, *others = party.to_cards(phones(party, 5))
    watcher = party.phone()
    general.tap(general.labels[variant])
    partner.tap(partner.labels[0])
    general.tap(general.labels[2 * variant])  # one changes its mind, and the other does not
    partner.tap("Pause")
    partner.tap("Undo")
    partner.tap("No")
    partner.tap("Resume")
    party.wait(5)
    assert party.flow.step == "cards"
    return [partner, *others, watcher], general


def a_deployment_on_phones(party, variant):
    general, partner, *others = party.to_muster(phones(party, 5))
    watcher = party.phone()
    moves = [("+", "Ocean"), (FEWER, "Sky")] * 2 if variant else [(FEWER, "River"), ("+", "Sky")]
    for label, tower in moves:
        general.send(key=general.key(label, tower))
        party.wait(0)
    party.wait(2)
    partner.tap("Seal this plan")
    party.play_on(until=lambda: party.flow.step == "speech")
    return [*others, watcher], general


def a_deployment_on_the_boxs_screen(party, variant):
    partner, *others = party.to_muster(phones(party, 4), stations=[1])
    watcher = party.phone()
    party.tap(1, "cb")
    party.tap(1, "cbab" if variant else "bbac")
    assert party.view.private
    others[0].tap("+", about="Ocean")
    others[0].tap("Pause")
    others[0].tap("Resume")
    return [*others, watcher], partner


@pytest.mark.sweep
@pytest.mark.parametrize("story", [a_pick, a_deployment_on_phones, a_deployment_on_the_boxs_screen])
def test_no_byte_sent_to_another_seat_or_a_spectator_depends_on_a_secret(bytes_sent, story):
    outsiders, insider = bytes_sent(story, 0)
    other_outsiders, other_insider = bytes_sent(story, 1)

    assert insider != other_insider
    assert outsiders == other_outsiders


def test_a_plan_on_a_phone_is_on_no_display_of_the_box(table):
    (phone,) = table.to_muster([table.phone()], stations=[3])
    before = table.shown

    phone.send(key=phone.key("+", about="Ocean"))
    table.wait(0)

    assert phone.plan == (5, 4, 4, 4, 4)
    assert table.shown == before
