"""The pearls are counted."""

from companion import api
from companion.api import _
from pearl_divers import words
from pearl_divers.art import Lagoon
from pearl_divers.rules import Table


class Harbour(api.Step[Table, api.Action]):
    ends_game = True

    def view(self, table: Table, viewer: api.Viewer) -> api.View:
        widgets = (api.Passage(words.richest(table.state)), api.Figure(Lagoon()))
        return api.View(_("The harbour"), _("The day is done"), widgets)
