"""A role stays secret, on the buttons and on phones, and the kit finds it where it does not."""

import pytest
from msgspec.structs import replace

from companion.api import SCREEN, Cue, Passage
from companion.api.testing import CHECKS, check_secrets_are_kept
from companion.io.audio.narration import narration
from companion.storage.records import parse_record
from tests.api.turncoat import Dawn, Dealing, Roles, Supper, Trial, Turncoat
from tests.phones.phone_party import PhoneParty


@pytest.mark.parametrize("check", CHECKS)
def test_a_hidden_role_game_passes_the_kit(check):
    check(Turncoat)


def with_supper(supper):
    supper.__name__ = "Supper"
    return type("Leaky", (Turncoat,), {"steps": (Dealing, Roles, supper, Trial, Dawn)})


class OfferedInSight(Supper):
    def prompt(self, table, seat):
        prompt = super().prompt(table, seat)
        return replace(prompt, offers=tuple(replace(e, hidden=False) for e in prompt.offers))


class WithATellingSound(Supper):
    def act(self, table, seat, action):
        cues = (Cue.PERIL,) if table.state.turncoat == 1 else ()
        return replace(super().act(table, seat, action), cues=cues)


class Printed(Supper):
    def view(self, table, viewer):
        return replace(super().view(table, viewer), widgets=(Passage(str(table.state.turncoat)),))


class OnTheScreen(with_supper(Printed)):
    def hide_secrets(self, table, viewer):
        return table if viewer == SCREEN else super().hide_secrets(table, viewer)


class InTheRecord(Turncoat):
    def is_secret(self, move):
        return False


class ToldToOneAlone(Turncoat):
    def own_secret(self, table, seat):
        return "You are the turncoat" if table.state.turncoat == seat else ""


@pytest.mark.parametrize(
    ("game", "where"),
    [
        (with_supper(OfferedInSight), "the screen shows of the buttons"),
        (OnTheScreen, "for the screen"),
        (InTheRecord, "the record"),
        (with_supper(WithATellingSound), "the sound"),
        (ToldToOneAlone, "own_secret"),
    ],
)
def test_the_kit_finds_a_planted_leak(game, where):
    with pytest.raises(AssertionError, match=f"{where}.* gives away the secret Deal"):
        check_secrets_are_kept(game)


@pytest.fixture
def camp(tmp_path):
    with PhoneParty(tmp_path) as party:
        party.config.games.add(Turncoat)
        yield party


def see_roles(camp):
    camp.start("turncoat", (1, 2, 3))
    roles = {}
    for station in (1, 2, 3):
        camp.tap(station, "b")
        assert "look away" in camp.text and "You are" not in camp.text
        camp.tap(station, "b")
        roles[station] = camp.view.widgets[0].headline
        assert "You are" not in " ".join(narration(camp.shown))
        camp.tap(station, "b")
    return roles


def test_each_player_is_told_their_role_on_the_buttons_alone_and_can_see_it_again(camp):
    watcher = camp.phone()

    roles = see_roles(camp)

    assert [n for n, role in roles.items() if "turncoat" in role] == [camp.state.turncoat]
    assert camp.flow.step == "supper" and b"You are t" not in watcher.received
    camp.menu()
    camp.choose("Your secret", station=2)
    camp.tap(2, "b")
    assert roles[2] in camp.text
    camp.wait(21)
    assert "You are" not in camp.text


def test_a_hidden_offer_works_on_its_button_and_shows_nowhere(camp):
    see_roles(camp)
    before = camp.text, [(each.offers, each.lamp) for each in camp.view.stations]

    camp.tap(camp.state.turncoat, "a")

    assert camp.flow.is_spoilt
    assert (camp.text, [(each.offers, each.lamp) for each in camp.view.stations]) == before
    assert len({each.offers for each in camp.view.stations}) == 1


def test_a_record_stops_short_of_the_deal_until_the_end_and_keeps_its_letter_case(camp):
    see_roles(camp)
    camp.tap(1, "b")
    assert (camp.flow.step, camp.record.count("\n")) == ("trial", 0)

    camp.tap(3, "b")

    shouted = camp.record.replace('"move": "boast"', '"MOVE": "Boast"')
    assert parse_record(shouted, camp.config.games, "it").moves == camp.journal.moves
    assert "I cooked it MYSELF" in shouted


def test_a_phone_is_sent_its_own_role_and_a_bot_s_seat_is_not_free_for_the_taking(camp):
    first, second, late = (camp.phone() for _each in range(3))
    camp.sit_down("turncoat", [first, second])

    secrets = [phone.page["secret"] for phone in (first, second, late)]
    late.tap("Take over")

    assert [each[:7] for each in secrets] == ["You are", "You are", ""]
    assert "Your request is waiting" in late.text and not late.page["secret"]
