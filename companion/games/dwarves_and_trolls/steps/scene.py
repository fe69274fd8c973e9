"""Free play. Anyone may oppose, invoke Misfortune, or propose the end for another to second."""

from random import Random

from msgspec.structs import replace

from companion.api import (
    Action,
    Change,
    Lamp,
    Notes,
    Offer,
    Passage,
    Prompt,
    Text,
    View,
    Viewer,
    _,
    join,
    ngettext,
)
from companion.games.dwarves_and_trolls.bots import OPPOSES, STUMBLES, wants_a_conflict
from companion.games.dwarves_and_trolls.flow import Table, make_move, make_move_then
from companion.games.dwarves_and_trolls.rules import moves
from companion.games.dwarves_and_trolls.rules.apply import allowed, apply
from companion.games.dwarves_and_trolls.rules.band import kind_of
from companion.games.dwarves_and_trolls.step_names import AT_OBSTACLE, AT_RECOVERY, AT_SCENE
from companion.games.dwarves_and_trolls.steps import invoking
from companion.games.dwarves_and_trolls.steps.base import BandStep, PageStep, sets_the_pace
from companion.games.dwarves_and_trolls.steps.invoking import Invoke
from companion.games.dwarves_and_trolls.text.lore import as_told
from companion.games.dwarves_and_trolls.text.names import join_with_and
from companion.games.dwarves_and_trolls.views.notes import running_late, scene_lines, story_notes
from companion.games.dwarves_and_trolls.views.widgets import band_view


class Oppose(Action, frozen=True):
    pass


class ProposeEnd(Action, frozen=True):
    pass


class PlayOn(Action, frozen=True):
    pass


class SecondEnd(Action, frozen=True):
    pass


class Scene(BandStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        instruction, passage = _what_to_do(table)
        scene = table.state.scene
        if table.flow.proposer or not scene.place or not table.state.living:
            return band_view(table, instruction, passage)
        # What the table improvises from comes first, and the teaching goes to the notes.
        where, *until = scene_lines(table.state)
        view = band_view(table, instruction, Passage(passage.headline, where, join("", until)))
        notes = [line for line in story_notes(table).lines if line not in (where, *until)]
        teaching = Notes((passage.body, passage.small, *notes))
        return replace(view, widgets=(*view.widgets[:-1], teaching))

    def prompt(self, table: Table, seat: int) -> Prompt:
        band, proposer = table.state, table.flow.proposer
        offers, lamp = [], Lamp.OFF
        if band.living:
            offers.append(Offer(_("Oppose"), Oppose(), "a"))
        if seat == proposer:
            offers.append(Offer(_("Play on after all"), PlayOn(), "c"))
            lamp = Lamp.GOT_IT
        elif seat in _seconders(table):
            offers.append(Offer(_("Second the end"), SecondEnd(), "c"))
            lamp = Lamp.TURN
        elif not proposer and allowed(band, moves.EndScene()):
            offers.append(Offer(_("End the scene"), ProposeEnd(), "c"))
        return invoking.offered_with(table, seat, Prompt(tuple(offers), lamp=lamp))

    def act(
        self, table: Table, seat: int, action: Oppose | ProposeEnd | PlayOn | SecondEnd | Invoke
    ) -> Change:
        name = table.state.name(seat)
        match action:
            case Oppose():
                undo = _("{name} opposing", name=name)
                return Change(table.go(AT_OBSTACLE, seat=seat, proposer=0), undo=undo)
            case ProposeEnd():
                undo = _("{name} proposing the end", name=name)
                return Change(table.go(AT_SCENE, proposer=seat), undo=undo)
            case PlayOn():
                return Change(
                    table.go(AT_SCENE, proposer=0), undo=_("{name} playing on", name=name)
                )
            case SecondEnd():
                return _end_the_scene(table)
            case Invoke():
                return invoking.invoke(table, seat)

    def bot_action(self, table: Table, seat: int, chance: Random) -> Action | None:
        band, scene = table.state, table.state.scene
        if table.flow.proposer:
            return SecondEnd() if seat in _seconders(table) else None
        if not sets_the_pace(table, seat):
            return None
        if (
            invoking.may_invoke(table, seat)
            and not running_late(table)
            and chance.random() < STUMBLES
        ):
            return Invoke()
        stormy = table.dice.fresh("stormy", scene.number).random() < OPPOSES
        return Oppose() if wants_a_conflict(band, stormy) else ProposeEnd()


def _seconders(table: Table) -> list[int]:
    """One of the two who end a scene is its picker, unless the picker has left."""
    band, proposer = table.state, table.flow.proposer
    if not proposer:
        return []
    if band.scene.picker != proposer and band.scene.picker in band.players:
        return [band.scene.picker]
    return [seat for seat in band.players if seat != proposer]


def _end_the_scene(table: Table) -> Change:
    band, move, undo = table.state, moves.EndScene(), _("the end of the scene")
    if band.recovering and not apply(band, move).finished:
        return make_move_then(table, move, undo, AT_RECOVERY, seat=0, recovered=band.recovering)
    return make_move(table, move, undo)


def _what_to_do(table: Table) -> tuple[Text, Passage]:
    band, scene = table.state, table.state.scene
    if table.flow.proposer:
        body: Text = _("{name} thinks that it is done.", name=band.name(table.flow.proposer))
        first, *more = _seconders(table)
        who = _("Anyone else") if more else band.name(first)
        instruction = _("{who}: press C to second it", who=who)
        return instruction, Passage(_("End the scene?"), body, as_told(scene.goal))
    if not band.living:
        body = _("When all is said, end the scene.")
        return _("Tell how it ends"), Passage(_("No one is left"), body)
    headline = _("Starring {name}", name=band.name(scene.star))
    if scene.final and scene.conflicts:
        body = _("Or end the scene, and with it the story. Make it count.")
        return _("Someone still stands. Oppose again!"), Passage(headline, body)
    small = invoking.why_not(table)
    if scene.conflicts:
        body = _("The conflict is settled.")
        return _("Play on, or end the scene"), Passage(headline, body, small)
    body = _("What you say happens, unless someone opposes it.")
    if kind_of(scene.number) == "action":
        body = _("It cannot end until someone opposes, and starts a conflict.")
    elif kind_of(scene.number) == "character":
        body = join(" ", [_("A time for drama among you."), body])
    opener = band.name(scene.picker) if scene.picker in band.players else _("Anyone")
    instruction = _("{name}: open the scene. Everyone appears in it", name=opener)
    return instruction, Passage(headline, body, small)


class Recovery(PageStep):
    def view(self, table: Table, viewer: Viewer) -> View:
        names = [table.state.name(seat) for seat in table.flow.recovered]
        who = join_with_and(names) if len(names) <= 2 else _("{count} of you", count=len(names))
        body = ngettext(
            "{who} is out of Misfortune.", "{who} are out of Misfortune.", len(names), who=who
        )
        return band_view(table, _("Tell how they recover"), Passage(_("A recovery"), body))
