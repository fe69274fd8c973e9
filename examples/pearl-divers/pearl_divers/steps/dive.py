"""Everyone chooses a depth at once, in secret. Whoever has not chosen stays in the Shallows."""

from companion import api
from companion.api import Change, Cue, Lamp, Offer, Prompt, Scheduled, _
from pearl_divers import rules, words
from pearl_divers.art import Lagoon
from pearl_divers.rules import PEARLS, Depth, Table

SECONDS = 15
HOW = _(
    "The Shallows hold 4 pearls, and are safe. The Reef holds 6, and is swept on a 5 or 6. "
    "The Trench holds 12, and is swept on 3 or more."
)


class PickDepth(api.Action, frozen=True):
    depth: Depth


class TimeUp(api.Action, frozen=True):
    pass


class Dive(api.Step[Table, PickDepth | TimeUp]):
    def view(self, table: Table, viewer: api.Viewer) -> api.View:
        sea = table.state
        divers = tuple(
            api.Member(words.diver(seat), words.pearls(count), lit=seat in sea.depths)
            for seat, count in sea.pearls.items()
        )
        widgets = (api.Passage(body=HOW), api.Figure(Lagoon()), api.Roster(_("Divers"), divers))
        title = words.dive_title(sea, sea.dives_made + 1)
        return api.View(title, _("Choose a depth in secret"), widgets)

    def prompt(self, table: Table, seat: int) -> Prompt:
        offers = tuple(
            Offer(words.DEPTH[depth], PickDepth(depth), button, secret_pick=True)
            for button, depth in zip(api.BUTTONS, PEARLS, strict=True)
        )
        return Prompt(offers, lamp=Lamp.GOT_IT if seat in table.state.depths else Lamp.TURN)

    def act(self, table: Table, seat: int, action: PickDepth | TimeUp) -> Change:
        if isinstance(action, PickDepth):
            undo = _("the depth of {diver}", diver=words.diver(seat))
            return Change(table.flow, (rules.Dive(seat, action.depth),), undo, cues=(Cue.GOT_IT,))
        tide = rules.Tide(table.dice.d6("tide", table.state.dives_made))
        return Change(table.go_on(), (tide,), _("the dive"), restarts=True, cues=(Cue.DIE,))

    def deadline(self, table: Table) -> Scheduled:
        if len(table.state.depths) == len(table.seats):
            return Scheduled(table.now, TimeUp())
        return Scheduled(table.flow.started + SECONDS, TimeUp())

    def timer(self, table: Table) -> api.Timer:
        return api.Timer(_("to the dive"), table.flow.started + SECONDS, SECONDS)
