"""Free play. Anyone may oppose, invoke Misfortune, or propose the end for another to second."""

from random import Random

from msgspec.structs import replace

from companion.api import (
    Action,
    Change,
    Cue,
    Lamp,
    Offer,
    Prompt,
    Text,
    View,
    Viewer,
    _,
)
from companion.games.dwarves_and_trolls.bots import OPPOSES, STUMBLES, wants_a_conflict
from companion.games.dwarves_and_trolls.flow import Table, make_move
from companion.games.dwarves_and_trolls.rules import moves
from companion.games.dwarves_and_trolls.rules.apply import allowed, apply
from companion.games.dwarves_and_trolls.slot import scene_runs_over, should_end_next
from companion.games.dwarves_and_trolls.step_names import AT_OBSTACLE, AT_SCENE, AT_TIME
from companion.games.dwarves_and_trolls.steps import invoking
from companion.games.dwarves_and_trolls.steps.base import BandStep, sets_the_pace
from companion.games.dwarves_and_trolls.steps.invoking import Invoke
from companion.games.dwarves_and_trolls.views.widgets import band_view, talk_view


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
        band, proposer = table.state, table.flow.proposer
        if proposer:
            first, *more = _seconders(table)
            who = _("Anyone else") if more else band.name(first)
            note = _("The story ends with this scene.") if band.scene.final else ""
            return band_view(table, _("{who}: is the scene over?", who=who), note=note)
        instruction = _("Play the scene, starring {name}", name=band.name(band.scene.star))
        is_over = table.now >= 60 * band.header.minutes
        if not band.living:
            instruction = _("No one is left. Tell how it ends")
        elif (is_over or scene_runs_over(table)) and not allowed(band, moves.EndScene()):
            instruction = _("Time is short: who opposes?")
        elif is_over:
            instruction = _("Time is up: bring this scene to its end")
        elif scene_runs_over(table):
            instruction = _("Time is short: bring this scene to its end")
        return talk_view(table, instruction, note=invoking.why_not(table) or _note(table))

    def prompt(self, table: Table, seat: int) -> Prompt:
        band, proposer = table.state, table.flow.proposer
        oppose = (Offer(_("Oppose"), Oppose(), "c"),) if band.living else ()
        if proposer:
            play_on = Offer(_("Play on"), PlayOn(), "a")
            if seat in _seconders(table):
                return Prompt((play_on, Offer(_("It is over"), SecondEnd(), "b")))
            return Prompt((play_on,), lamp=Lamp.GOT_IT if seat == proposer else Lamp.OFF)
        may_end = allowed(band, moves.EndScene())
        end = (Offer(_("End the scene"), ProposeEnd(), "b"),) if may_end else ()
        return invoking.offered_with(table, seat, Prompt(end + oppose, lamp=Lamp.OFF))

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
            and not should_end_next(table)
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
    change = make_move(table, move := moves.EndScene(), _("the end of the scene"))
    flow = replace(change.flow, recovered=table.state.recovering)
    if not should_end_next(replace(table, state=apply(table.state, move))):
        return replace(change, flow=flow)
    asking = flow if table.unhurried else replace(flow, step=AT_TIME)
    return replace(change, flow=asking, cues=(Cue.TEN_SECONDS,))


def _note(table: Table) -> Text:
    """The one that bears most on this scene."""
    band, scene = table.state, table.state.scene
    if not band.living:
        return ""
    if not scene.conflicts and scene.kind == "action":
        return _("It cannot end until someone opposes.")
    if not band.conflicts:
        return _("What you say happens, unless someone opposes. Try it!")
    if band.hard_times_loom:
        return _("Hard times will come, unless someone takes a Misfortune.")
    if scene.number in band.deaths and not scene.final:
        return _("The dead still pick scenes, oppose and tell twists.")
    if band.conflicts == 1:
        return _("Menu or Pause shows every Trait.")
    return ""
