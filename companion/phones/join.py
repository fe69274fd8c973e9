"""The codes to scan: the box's Wi-Fi, if it has its own, and then the link."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.text import Text, _, join
from companion.api.widgets import Notes, Passage, QrCode, Widget
from companion.engine.view import TableView
from companion.phones.connection import Listening
from companion.phones.network import hotspot
from companion.phones.network.client import SENTENCES
from companion.phones.network.requests import Answer
from companion.screens.dialogs import TextEntry
from companion.screens.page import Page
from companion.screens.stack import Screen, ScreenStack

WHERE_THE_CODE_IS = _("To play on a phone, open the Menu and choose Phones.")
GET_A_NETWORK = _("The box needs a router, or its own hotspot.")
BIG_SCREEN = _("A lasting link for a television. It follows each table, and cannot play.")


class TurnOff(Action, frozen=True):
    pass


class Done(Action, frozen=True):
    pass


class OtherCode(Action, frozen=True):
    pass


class StartHotspot(Action, frozen=True):
    pass


class GiveCountry(Action, frozen=True):
    pass


def way_in(listening: Listening | None, link: str) -> list[Widget]:
    """For the screen on which people sit down."""
    if not listening or listening.is_cut_off or not link:
        return []
    if listening.wifi_name:
        return [Notes((WHERE_THE_CODE_IS,))]
    return [QrCode(link, _("Or use a phone"))]


class CodeToScan(Screen):
    """The box's Wi-Fi, if it has its own, and then a link."""

    _shows_wifi = True
    may_change_settings = True

    def code_view(self, link: TableView, listening: Listening | None, *offers: Offer) -> TableView:
        """`link` is the view of the link itself."""
        all_offers = [*offers, Offer(_("Done"), Done(), "b")]
        instruction, widgets = link.instruction, link.widgets
        if listening is None:
            instruction, widgets = _("One moment"), (Passage(_("Phones are starting")),)
        elif listening.is_cut_off or not listening.address:
            advice = GET_A_NETWORK if listening.is_cut_off else listening.fault
            instruction, widgets = _("Phones cannot join"), (Passage(body=advice),)
            all_offers += self._cures(listening)
        elif listening.wifi_name and self._shows_wifi:
            instruction, widgets = _("First, join the box's Wi-Fi"), _wifi_code(listening)
            all_offers.insert(0, Offer(_("Next code"), OtherCode(), "c"))
        elif listening.wifi_name:
            all_offers.append(Offer(_("Wi-Fi code"), OtherCode(), "c"))
        stations = self.everyone(*all_offers)
        return replace(link, instruction=instruction, widgets=widgets, stations=stations)

    def act(self, station: int, action: Action, now: float) -> None:
        if action == OtherCode():
            self._shows_wifi = not self._shows_wifi
        elif action == StartHotspot():
            self.services.settings.choose("phones.network", "hotspot")
        elif action == GiveCountry():
            self._ask_for_country(station, now)
        else:
            self.leave(action, now)

    def leave(self, action: Action, now: float) -> None:
        self.stack.pop(now)

    def _cures(self, listening: Listening) -> list[Offer]:
        if not (listening.is_cut_off and self.may_change_settings and hotspot.can_raise()):
            return []
        if self.services.settings.now.phones.network == "joined":
            return [Offer(_("Start a hotspot"), StartHotspot(), "c")]
        if listening.fault == SENTENCES[Answer.NO_COUNTRY]:
            return [Offer(_("Wi-Fi country"), GiveCountry(), "c")]
        return []

    def _ask_for_country(self, station: int, now: float) -> None:
        field = self.services.fields.find("phones.country")

        def written(text: str, now: float) -> None:
            self.services.fields.write_line(field, text)
            self.stack.pop(now)

        frame = replace(self.view(now), instruction=field.label, widgets=())
        entry = TextEntry(self.stack, frame, station, field.note, field.longest, written)
        self.stack.push(now, entry)


class JoinByPhone(CodeToScan):
    puts_requests = True

    def __init__(
        self, stack: ScreenStack, status: Callable[[], tuple[Listening | None, str]], now: float
    ) -> None:
        super().__init__(stack)
        menu = stack.top  # a game stays paused under it until its players resume
        self._returns_to = menu if stack.match else stack.under(menu)
        under = menu.view(now)
        self._frame = TableView(_("Phones"), "", scenery=under.scenery, theme=under.theme)
        self._status = status
        self.may_change_settings = not self.services.has_pin()

    def view(self, now: float) -> TableView:
        (listening, link), services, offers = self._status(), self.services, []
        if services.settings.source("phones.enabled") != "flag" and self.may_change_settings:
            offers.append(Offer(_("Turn phones off"), TurnOff(), "a", "hold"))
        instruction = _("Scan this to join")
        advice = _("The phone must be on the same network as the box. It needs no app.")
        if listening and listening.wifi_name:
            instruction = _("Now scan this to join")
            advice = _("If it does not open, turn off mobile data and scan it again.")
        widgets = link_code(link, _("Scan to join"), advice)
        view = replace(self._frame, instruction=instruction, widgets=widgets)
        return self.code_view(view, listening, *offers)

    def page(self, station: int, now: float) -> Page:
        """A phone that has just joined carries on, with nobody at the buttons."""
        return self._returns_to.page(station, now)

    def on_seats_changed(self, now: float) -> None:
        self._returns_to.on_seats_changed(now)

    def act_from_phone(self, station: int, action: Action, now: float) -> None:
        self.stack.pop_to(self._returns_to, now)
        self._returns_to.act_from_phone(station, action, now)

    def leave(self, action: Action, now: float) -> None:
        if action == TurnOff():
            self.services.settings.choose("phones.enabled", False)
            self.services.notices.remark(_("Phones are off."), now)
        self.stack.pop_to(self._returns_to, now)


def link_code(link: str, caption: Text, advice: Text) -> tuple[Widget, ...]:
    return QrCode(link, caption, link), Passage(_("Or type this"), link, advice)


def _wifi_code(listening: Listening) -> tuple[Widget, ...]:
    name, password = listening.wifi_name, listening.wifi_password
    content, login = f"WIFI:T:nopass;S:{name};;", [_("Network: {name}", name=name)]
    if password:
        content = f"WIFI:T:WPA;S:{name};P:{password};;"
        login.append(_("Password: {password}", password=password))
    advice = _("It has no internet. If the phone asks, choose to stay connected.")
    passage = Passage(_("Or type this"), join("\n", login), advice)
    return QrCode(content, _("1. Wi-Fi"), join("\n", [name, password])), passage
