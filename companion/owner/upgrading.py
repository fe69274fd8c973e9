"""What the table sees during an upgrade by the boot partition. `systemd/upgrade.sh` does the work.

If the new release fails, the games are put back as they were, so nobody may change them meanwhile.
"""

from math import inf

from msgspec.structs import replace

from companion.api.text import _
from companion.api.widgets import Passage
from companion.engine.view import TableView
from companion.screens.page import Page
from companion.screens.stack import Screen


class Upgrading(Screen):
    """It never ends. The upgrade restarts the box."""

    takes_every_touch = True

    def view(self, now: float) -> TableView:
        view = self.services.over_a_cover(self.services.title, _("Please wait"))
        news = Passage(_("Upgrading"), _("It takes a few minutes. Your games are kept."))
        return replace(view, widgets=(news,))

    def page(self, station: int, now: float) -> Page:
        return self.same_page(station, now)

    def due(self, last_press: float) -> float:
        return inf
