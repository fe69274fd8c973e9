"""Each player is given a name and one question, and answers it aloud."""

from msgspec.structs import replace

from companion.api import (
    BOT,
    DEADLINE,
    Action,
    Card,
    Cards,
    Change,
    Offer,
    Passage,
    Prompt,
    Scheduled,
    View,
    Viewer,
    Widget,
    _,
)
from companion.games.glass_towers.art.leaders import Leader
from companion.games.glass_towers.art.moments.reveal import Reveal as RevealWindow
from companion.games.glass_towers.flow import ROLE_AT, MoveOn, Table, bot_moves_on, page_turners
from companion.games.glass_towers.rules.cards import SIDE_OF, SIDES
from companion.games.glass_towers.rules.moves import Name
from companion.games.glass_towers.step_names import AT_MUSTER
from companion.games.glass_towers.steps.preparation.base import TITLE, PreparationStep
from companion.games.glass_towers.text import story
from companion.games.glass_towers.text.names import ROLE
from companion.games.glass_towers.views.cast import look_for_name


class AnotherName(Action, frozen=True):
    pass


class AnotherQuestion(Action, frozen=True):
    pass


class Characters(PreparationStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        shown: list[Widget] = [Cards(tuple(_card(table, seat) for seat in ROLE_AT))]
        if isinstance(viewer, int) and viewer in ROLE_AT:
            own = _card(table, viewer)
            shown.insert(0, Passage(own.name, own.note))
        return View(
            TITLE,
            _("Say your name, and answer your question"),
            tuple(shown),
            scenery=RevealWindow(),
        )

    def prompt(self, table: Table, seat: int) -> Prompt:
        offers = []
        if seat in page_turners(table):
            offers.append(Offer(_("All have answered"), MoveOn(), "b", turns_page=True))
        if seat in ROLE_AT:
            offers.insert(0, Offer(_("Other name"), AnotherName(), "a"))
            offers.append(Offer(_("Other question"), AnotherQuestion(), "c"))
        return Prompt(tuple(offers))

    def act_for_player(
        self, table: Table, seat: int, action: AnotherName | AnotherQuestion | MoveOn
    ) -> Change:
        flow = table.flow
        match action:
            case AnotherName():
                return Change(replace(flow, names_passed=(*flow.names_passed, seat)))
            case AnotherQuestion():
                return Change(replace(flow, questions_passed=(*flow.questions_passed, seat)))
            case MoveOn():
                undo = "" if seat == DEADLINE else _("the introductions")
                return Change(table.go(AT_MUSTER), _name_them(table), undo)

    def deadline(self, table: Table) -> Scheduled:
        """Half of the clock is kept for the Armies."""
        halfway = table.flow.ends - table.state.header.phase_seconds / 2
        return Scheduled(halfway if table.people else table.now, MoveOn())

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        return bot_moves_on(table, seat, after=8)


def _name_of(table: Table, seat: int) -> str:
    names: list[str] = table.language.word_lists("glass-towers")["names"][ROLE_AT[seat]]
    first = table.dice.fixed("story", "name", seat).randrange(len(names))
    return names[(first + table.flow.names_passed.count(seat)) % len(names)]


def _name_them(table: Table) -> tuple[Name, ...]:
    return tuple(Name(role, _name_of(table, seat)) for seat, role in ROLE_AT.items())


def _card(table: Table, seat: int) -> Card:
    role = ROLE_AT[seat]
    side = SIDES.index(SIDE_OF[role])
    name = _name_of(table, seat)
    card = Card(ROLE[role], Leader(role, look_for_name(name)), name, _("Played by the box"), side)
    if table.seats[seat] == BOT:
        return card
    questions = story.fit_to_offer(story.QUESTIONS[role], bool(table.family))
    first = table.dice.fixed("story", "question", seat).randrange(len(questions))
    number = first + table.flow.questions_passed.count(seat)
    return replace(card, note=questions[number % len(questions)], lit=True)
