"""Topics that are ruled out, Skip this part, a short Menu, and the story to take home."""

from urllib.parse import parse_qs, urlsplit

import pytest

from companion.api import languages
from companion.games.dwarves_and_trolls.rules.moves import Header
from companion.games.dwarves_and_trolls.text.lore import SUBJECTS, as_told, fit_to_offer, lore
from companion.games.dwarves_and_trolls.text.names import TOPICS
from companion.games.glass_towers.text import story, topics
from tests.owner.volunteer import open_owners_menu
from tests.party import DWARVES, TOWERS


def to_the_topics(party, stations=(1, 2, 3)):
    party.tap(1, "bcb")
    for station in stations:
        party.tap(station, "a")
    party.hold(1, "b")
    party.tap(1, "bbb")
    return party


def vote(party, objector, topic):
    party.tap(objector, "a")
    for _ in TOPICS:
        party.wait(1)
        is_it = topic in party.text
        for station in (1, 2, 3):
            party.tap(station, "a" if is_it and station == objector else "b")


def test_the_box_says_what_the_story_may_touch_on_and_that_menu_stops_it(party):
    to_the_topics(party)
    for line in ("wounds in detail, harm to families", "Menu stops the game at any time."):
        assert line in party.text


@pytest.mark.usefixtures("time_of_day_stands_still")
def test_only_the_result_is_shown_whoever_rules_a_topic_out(switch_on, tmp_path):
    seen = []
    for objector in (1, 3):
        party = to_the_topics(switch_on(folder=tmp_path / str(objector)))
        party.wait(1)
        vote(party, objector, "cruelty to animals")
        assert party.view.widgets[0].headline == "cruelty to animals"
        party.press("Begin")
        assert party.state.header.ruled_out == ("animals",)
        seen.append(([view for _, view in party.seen.views], [lit for _, *lit in party.seen.lamps]))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("language", languages(), ids=lambda each: each.code)
@pytest.mark.parametrize("race", ["dwarves", "trolls"])
def test_no_prompt_is_on_a_topic_that_is_ruled_out_and_some_are_always_left(language, race):
    own, header = lore(race, language), Header(race, 2, ruled_out=tuple(TOPICS))
    unwanted = set().union(*own.topics.values(), *lore(race).topics.values())
    for subject in (*SUBJECTS, "nouns", "verbs", "adjectives"):
        offered = fit_to_offer(getattr(own, subject), header, None, language)
        assert len(offered) >= 2
        assert not unwanted & {*offered, *(str(as_told(idea)) for idea in offered)}


@pytest.mark.parametrize("language", languages(), ids=lambda each: each.code)
def test_each_thing_that_is_listed_under_a_topic_is_one_that_could_be_offered(language):
    both = [lore(race, language) for race in ("dwarves", "trolls")]
    lists = (*SUBJECTS, "nouns", "verbs", "adjectives")
    offered = {each for own in both for name in lists for each in getattr(own, name)}
    assert set().union(*both[0].topics.values()) - offered == set()


def test_the_war_has_a_prompt_left_with_every_topic_ruled_out():
    tables = (story.QUESTIONS, story.BY_CARD, story.SHOCKS, story.BOTS_TELLINGS)
    lists = [set(ideas) for table in tables for ideas in table.values()]
    unwanted = set().union(*topics.TOUCH_ON.values(), topics.GRIM)
    assert unwanted <= set().union(*lists)
    assert all(ideas - unwanted for ideas in lists)


def test_the_menu_has_seven_lines_and_skip_is_first_after_resume(party):
    party.to_war().tap(1, "a")
    party.menu()
    assert party.view.widgets[0].items == (
        "Resume", "Skip this part", "Undo", "Rules for this step", "Add 30 seconds", "Seats",
        "More…",
    )  # fmt: skip


def test_skipping_a_part_stops_the_clock_names_nobody_and_brings_another_prompt(party):
    party.to_war().play_cards("abab")
    party.give_no_orders()
    prompt, state = party.view.widgets[0].headline, party.state
    party.menu()
    seconds = party.view.clock.seconds
    party.choose("Skip this part", 3)
    party.wait(200)
    assert "Go back a little, and tell it another way" in party.text
    assert not any(each.name for each in party.view.stations)
    party.press("Go on", 2)
    assert (party.view.clock.seconds, party.state) == (seconds, state)
    assert party.view.widgets[0].headline != prompt
    party.wait(2)
    party.press("Done")
    party.undo()
    party.menu()
    assert party.view.widgets[0].headline != prompt


def test_skipping_a_part_takes_away_the_box_s_ideas_and_leaves_a_player_s_own_line(party):
    party.start(DWARVES, (1, 2)).turn_pages()
    for station in (1, 2):
        party.tap(station, "aaab")
    [first] = party.view.widgets[0].options
    for is_taken in (False, True):
        party.menu()
        party.choose("Skip this part")
        party.press("Go on")
        if not is_taken:
            [place] = party.view.widgets[0].options
            party.press("Take it")
            party.type("Dawn\n")
            assert place != first
        assert (place in party.text, "Until: Dawn" in party.text) == (not is_taken, True)


def mail_on_screen(party):
    link = urlsplit(party.view.widgets[0].content)
    assert link.scheme == "mailto"
    return {name: value for name, [value] in parse_qs(link.query).items()}


def test_the_story_in_brief_says_in_which_scene_each_moment_was(party):
    party.start(DWARVES, (1, 2, 3), "Dwarves", "30 minutes").bots_play(DWARVES)
    party.press("Take the story home")
    _headline, _cast, *moments = mail_on_screen(party)["body"].splitlines()
    assert moments and all(each.startswith("Scene ") for each in moments)


@pytest.mark.parametrize("game", [TOWERS, DWARVES])
def test_with_no_phones_the_ending_and_the_owner_s_menu_offer_the_story(party, game):
    party.start(game, (1, 2)).menu()
    party.choose("End the game")
    party.agree()
    party.wait(7)
    party.press("Take the story home")
    mail = mail_on_screen(party)
    assert mail["subject"] == party.view.title
    assert mail["body"].startswith(party.view.widgets[1].headline)
    party.press("Done")
    party.press("Leave")
    open_owners_menu(party)
    for line in ("Games", "Game 1", "Take the story home"):
        party.choose(line)
        party.wait(0.1)
    assert mail_on_screen(party) == mail
