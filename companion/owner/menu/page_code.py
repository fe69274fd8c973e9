"""The codes that open the owner's page, on one phone and once, and a second big screen."""

from msgspec.structs import replace

from companion.api.text import _
from companion.engine.view import TableView
from companion.owner.menu.base import OwnersScreen, frame
from companion.owner.service import OwnerService
from companion.phones.join import BIG_SCREEN, CodeToScan, link_code


class PageCode(OwnersScreen, CodeToScan):
    def __init__(self, owner: OwnerService) -> None:
        super().__init__(owner)
        owner.phones.turn_on()
        self._code = owner.keys.new_code()

    def view(self, now: float) -> TableView:
        listening = self.owner.phones.listening
        link = f"{listening.address}/owner#{self._code}" if listening else ""
        advice = _("It works once, and only while this screen is open. Let nobody else scan it.")
        view = frame(self.owner, _("Scan this for the owner's page"))
        # Private, or the voice would read the link out to the whole room.
        view = replace(view, widgets=link_code(link, _("Owner's page"), advice), private=True)
        return self.code_view(view, listening)

    def on_close(self, now: float) -> None:
        self.owner.keys.withdraw_code(self._code)


class BigScreenCode(OwnersScreen, CodeToScan):
    def __init__(self, owner: OwnerService) -> None:
        super().__init__(owner)
        owner.phones.turn_on()

    def view(self, now: float) -> TableView:
        phones, view = self.owner.phones, frame(self.owner, _("Open this on the big screen"))
        widgets = link_code(phones.big_screens_link, _("Big screen"), BIG_SCREEN)
        return self.code_view(replace(view, widgets=widgets, private=True), phones.listening)
