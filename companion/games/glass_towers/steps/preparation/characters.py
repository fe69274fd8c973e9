"""Each player takes a name or writes one, and answers one question aloud."""

from msgspec.structs import replace

from companion.api import (
    BOT,
    DEADLINE,
    Action,
    Card,
    Cards,
    Change,
    Member,
    Offer,
    Passage,
    Prompt,
    Roster,
    Scheduled,
    Timer,
    View,
    Viewer,
    Widget,
    WordKind,
    Write,
    Written,
    _,
    require,
    words,
)
from companion.games.glass_towers.art.leaders import Leader
from companion.games.glass_towers.art.moments.reveal import Reveal as RevealWindow
from companion.games.glass_towers.flow import (
    ROLE_AT,
    MoveOn,
    Table,
    bot_moves_on,
    countdown,
    fit_to_offer,
    page_turners,
)
from companion.games.glass_towers.rules.cards import SIDE_OF, SIDES
from companion.games.glass_towers.rules.moves import LONGEST_NAME, Name
from companion.games.glass_towers.step_names import AT_CHARACTERS, AT_MUSTER
from companion.games.glass_towers.steps.preparation.base import TITLE, PreparationStep
from companion.games.glass_towers.text import story
from companion.games.glass_towers.text.names import ROLE
from companion.games.glass_towers.views.cast import look_for_name


class Rename(Action, frozen=True):
    pass


class AnotherQuestion(Action, frozen=True):
    pass


class Characters(PreparationStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        shown: list[Widget] = [Cards(tuple(_card(table, seat) for seat in ROLE_AT))]
        instruction = _("Introduce yourselves")
        if isinstance(viewer, int) and viewer in ROLE_AT:
            own = _card(table, viewer)
            shown.insert(0, Passage(own.name, own.note))
        elif seat := _naming(table):
            own = _card(table, seat)
            instruction = _("{role}: what is your name?", role=own.owner)
            shown = [Roster("", (Member(own.name, lit=True, picture=own.picture),), portraits=True)]
        brief = "" if _naming(table) else instruction
        return View(TITLE, instruction, tuple(shown), scenery=RevealWindow(), announcement=brief)

    def prompt(self, table: Table, seat: int) -> Prompt:
        if naming := _naming(table):
            return Prompt(question=_ask_for_a_name(table, seat)) if seat == naming else Prompt()
        offers = []
        if seat in page_turners(table):
            offers.append(Offer(_("All have answered"), MoveOn(), "b", turns_page=True))
        if seat in ROLE_AT:
            offers.insert(0, Offer(_("Other name"), Rename(), "a"))
            offers.append(Offer(_("Other question"), AnotherQuestion(), "c"))
        return Prompt(tuple(offers))

    def phone_prompt(self, table: Table, seat: int) -> Prompt:
        prompt = self.prompt(table, seat)
        if seat not in ROLE_AT:
            return prompt
        offers = tuple(offer for offer in prompt.offers if offer.action != Rename())
        return Prompt(offers, _ask_for_a_name(table, seat))

    def act_for_player(
        self, table: Table, seat: int, action: Rename | Written | AnotherQuestion | MoveOn
    ) -> Change:
        flow = table.flow
        match action:
            case Rename():
                return Change(table.go(AT_CHARACTERS, naming=seat))
            case Written(text=text):
                name = _checked(table, seat, text)
                flow = table.go(AT_CHARACTERS, naming=0) if seat == flow.naming else flow
                return Change(flow, (Name(ROLE_AT[seat], name),), _("the name {name}", name=name))
            case AnotherQuestion():
                return Change(replace(flow, questions_passed=(*flow.questions_passed, seat)))
            case MoveOn():
                names = (Name(role, _name_of(table, seat)) for seat, role in ROLE_AT.items())
                undo = "" if seat == DEADLINE else _("the introductions")
                return Change(table.go(AT_MUSTER, naming=0), tuple(names), undo)

    def deadline(self, table: Table) -> Scheduled:
        if not table.people:
            return Scheduled(table.now, MoveOn())
        return Scheduled(_ends(table), MoveOn(), hurries=True)

    def timer(self, table: Table) -> Timer:
        if _naming(table):
            return super().timer(table)
        own_clock = replace(table, flow=replace(table.flow, ends=_ends(table)))
        return countdown(own_clock, "", table.state.header.phase_seconds / 2)

    def bot(self, table: Table, seat: int) -> Scheduled | None:
        if naming := _naming(table):
            keep = Scheduled(table.flow.started + 2, Written("name", _name_of(table, naming)))
            return keep if seat == naming else None
        return bot_moves_on(table, seat, after=8)


def _ends(table: Table) -> float:
    """Half of the phase is kept for the Armies, unless someone is spelling a name."""
    return table.flow.ends - (0 if _naming(table) else table.state.header.phase_seconds / 2)


def _naming(table: Table) -> int:
    return table.flow.naming if table.flow.naming in table.people else 0


def _names_for(table: Table, seat: int) -> list[str]:
    """The box's own, from the one that it gives first."""
    names: list[str] = table.language.word_lists("glass-towers")["names"][ROLE_AT[seat]]
    first = table.dice.fixed("story", "name", seat).randrange(len(names))
    first = (first + table.flow.names_passed.count(seat)) % len(names)
    return names[first:] + names[:first]


def _name_of(table: Table, seat: int) -> str:
    return table.state.names.get(ROLE_AT[seat]) or _names_for(table, seat)[0]


def _ask_for_a_name(table: Table, seat: int) -> Write:
    """B keeps the name that it has."""
    own = _name_of(table, seat)
    first, *rest = (name for name in _names_for(table, seat) if name != own)
    kind = WordKind("name", _("Your character's name."), "", (first, own, *rest))
    return Write((kind,), LONGEST_NAME)


def _checked(table: Table, seat: int, text: str) -> str:
    name = words.check_new(text, LONGEST_NAME)
    for other in (_name_of(table, each) for each in ROLE_AT if each != seat):
        is_own = words.visible(other) != words.visible(name)
        require(is_own, _("Someone is already called {name}.", name=other))
    return name


def _card(table: Table, seat: int) -> Card:
    role = ROLE_AT[seat]
    side = SIDES.index(SIDE_OF[role])
    name = _name_of(table, seat)
    card = Card(ROLE[role], Leader(role, look_for_name(name)), name, _("bot"), side)
    if table.seats[seat] == BOT:
        return card
    questions = fit_to_offer(table, story.QUESTIONS[role])
    first = table.dice.fixed("story", "question", seat).randrange(len(questions))
    number = first + table.flow.questions_passed.count(seat) + table.skips
    return replace(card, note=questions[number % len(questions)], lit=True)
