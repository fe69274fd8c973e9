"""Dwarves and Trolls Hate Each Other. Its author is unknown."""

from math import inf

from companion.contracts.game import Billing, Conduct, Game, Rules, Views
from companion.contracts.panels import Die, March
from companion.games.dwarves_and_trolls import conduct, controls, rules, views
from companion.games.dwarves_and_trolls.band import Band, start
from companion.games.dwarves_and_trolls.bots import bot
from companion.games.dwarves_and_trolls.chronicle import chronicle
from companion.games.dwarves_and_trolls.flow import Flow
from companion.games.dwarves_and_trolls.help import rules_for_step
from companion.games.dwarves_and_trolls.house import House, Settings, load_house, questions
from companion.games.dwarves_and_trolls.moves import MOST_PLAYERS, Header, Move
from companion.games.dwarves_and_trolls.simulation import trials
from companion.games.dwarves_and_trolls.theme import THEME

_ROAD = (False, False, False, False, True, False, False, True)

GAME: Game[Band, Move, Flow, House] = Game(
    name="dwarves-and-trolls",
    settings=Settings,
    house=load_house,
    billing=Billing(
        title=views.TITLE,
        blurb="A war story that you tell together, with one d6 and a list of words. "
        "Two to eight players, and no GM.",
        credit="Author unknown",
        theme=THEME,
        posters=(
            (
                "A small band. A long road.",
                March("cliffs", "swamps", _ROAD, 0.8, "Not all of you will come home", (2, 4)),
            ),
            (
                "One die between you and the end.",
                Die(6, "Tell a war story together", "Two to eight players, and no rules to read"),
            ),
        ),
        roles=(),
        most=MOST_PLAYERS,
        filled=lambda people: 3 if people == 1 else people,
        questions=questions,
        demo_seats=4,
    ),
    rules=Rules(
        header=Header,
        move=Move,
        free_text=frozenset({"word", "words", "name"}),
        start=start,
        apply=rules.apply,
        public=lambda band: band,
        secret=lambda move: False,
        result=rules.result,
        chronicle=chronicle,
    ),
    conduct=Conduct(
        opening=Flow(),
        act=conduct.act,
        due=conduct.due,
        bot=bot,
        over=lambda flow: flow.step == "honour",
        after_undo=conduct.after_undo,
        after_pause=lambda flow: flow,
        pauses_after=lambda table: inf,
        parks_after=30 * 60,
    ),
    views=Views(
        screen=conduct.screen,
        view=views.view,
        station=controls.station,
        timer=views.timer,
        ask=conduct.ask,
        seat_name=lambda table, seat: table.state.name(seat),
        help=rules_for_step,
        menu=controls.menu,
        seat_menu=controls.seat_menu,
    ),
    trials=trials,
)
