"""The die is shown, with what each diver brought up."""

from companion import api
from companion.api import Action, Change, Offer, Prompt, _, join
from pearl_divers import words
from pearl_divers.art import Lagoon
from pearl_divers.rules import Table


class Tide(api.Step[Table, Action]):
    def view(self, table: Table, viewer: api.Viewer) -> api.View:
        sea = table.state
        die = api.Die(sea.tide, words.tide(sea.tide), join("\n", words.catches(sea)))
        title = words.dive_title(sea, sea.dives_made)
        return api.View(title, _("The tide turns"), (die, api.Figure(Lagoon(sea.tide))))

    def prompt(self, table: Table, seat: int) -> Prompt:
        # Held, so that a late choice of the Reef cannot sweep this screen away.
        return Prompt((Offer(_("Go on"), Action(), "b", "hold", turns_page=True),))

    def act(self, table: Table, seat: int, action: Action) -> Change:
        return Change(table.go_on() if table.state.is_over else table.go("dive"))
