"""Ancient Dreams, Glass Towers, by Michael Mendoza."""

from companion.contracts.game import Billing, Conduct, Game, Rules, Views
from companion.games.glass_towers import conduct, controls, names, pictures, rules, views
from companion.games.glass_towers.bots import bot
from companion.games.glass_towers.chronicle import chronicle
from companion.games.glass_towers.flow import GM, Flow
from companion.games.glass_towers.help import rules_for_step
from companion.games.glass_towers.house import House, Settings, load_house, questions
from companion.games.glass_towers.moves import Header, Move, PlayCard
from companion.games.glass_towers.simulation import trials
from companion.games.glass_towers.theme import THEME

GAME: Game[rules.War, Move, Flow, House] = Game(
    name="glass-towers",
    settings=Settings,
    house=load_house,
    billing=Billing(
        title=names.TITLE,
        blurb="Humans against Dragonlords, with secret cards and two-minute Hours. "
        "Best with four players and a GM; bots fill the empty seats.",
        credit="A game by Michael Mendoza",
        theme=THEME,
        posters=(
            ("Five Towers. One War.", pictures.skyline(caption="Who will History call the hero?")),
            (
                "Pick in secret. Tell it well.",
                pictures.all_six("One to five players, and no rules to read"),
            ),
        ),
        roles=names.SEATS,
        most=GM,
        filled=lambda people: GM,
        questions=questions,
        demo_seats=GM,
    ),
    rules=Rules(
        header=Header,
        move=Move,
        free_text=frozenset(),
        start=rules.War,
        apply=rules.apply,
        public=rules.public,
        secret=lambda move: isinstance(move, PlayCard),
        result=rules.result,
        chronicle=chronicle,
    ),
    conduct=Conduct(
        opening=Flow(),
        act=conduct.act,
        due=conduct.due,
        bot=bot,
        over=lambda flow: flow.step == "verdict",
        after_undo=conduct.after_undo,
        after_pause=conduct.after_pause,
        pauses_after=conduct.pauses_after,
        parks_after=10 * 60,
    ),
    views=Views(
        screen=lambda flow: f"{flow.step} {flow.screen}",
        view=views.view,
        station=controls.station,
        timer=views.timer,
        ask=lambda table: None,
        seat_name=lambda table, seat: names.SEATS[seat - 1],
        help=rules_for_step,
        menu=controls.menu,
        seat_menu=controls.seat_menu,
    ),
    trials=trials,
)
