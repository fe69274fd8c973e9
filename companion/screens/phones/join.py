"""The codes to scan: the box's Wi-Fi, if it has its own, and then the link."""

from msgspec.structs import replace

from companion.api.actions import Action, Offer
from companion.api.text import Text, _, join
from companion.api.widgets import Notes, Passage, QrCode, Widget
from companion.engine.view import TableView
from companion.io.events import Listening
from companion.io.phones import Page
from companion.screens.services import PhoneSwitch
from companion.screens.stack import Screen, ScreenStack

WHERE_THE_CODE_IS = _("To play on a phone, open the Menu and choose Phones.")


class TurnOff(Action, frozen=True):
    pass


class Done(Action, frozen=True):
    pass


class OtherCode(Action, frozen=True):
    pass


def way_in(phones: PhoneSwitch | None) -> list[Widget]:
    """For the screen on which people sit down."""
    if phones is None or not phones.listening or not phones.link:
        return []
    if phones.listening.wifi_name:
        return [Notes((WHERE_THE_CODE_IS,))]
    return [QrCode(phones.link, _("Or use a phone"))]


class JoinByPhone(Screen):
    puts_requests = True

    def __init__(self, stack: ScreenStack, frame: TableView, phones: PhoneSwitch) -> None:
        super().__init__(stack)
        self._frame = TableView(_("Phones"), "", scenery=frame.scenery, theme=frame.theme)
        self._phones = phones
        self._shows_wifi = True
        menu = stack.top  # a game stays paused under it until its players resume
        self._returns_to = menu if stack.match else stack.under(menu)

    def view(self, now: float) -> TableView:
        listening, link = self._phones.listening, self._phones.link
        offers = [Offer(_("Done"), Done(), "b")]
        if self.services.settings.source("phones.enabled") != "flag" and not self.services.has_pin:
            offers.insert(0, Offer(_("Turn phones off"), TurnOff(), "a", "hold"))
        instruction: Text
        widgets: tuple[Widget, ...]
        if listening is None:
            instruction, widgets = _("One moment"), (Passage(_("Phones are starting")),)
        elif not link:
            instruction, widgets = _("Phones cannot join"), (Passage(body=listening.fault),)
        elif not listening.wifi_name:
            advice = _("The phone must be on the same network as the box. It needs no app.")
            instruction, widgets = _("Scan this to join"), _link_code(link, advice)
        elif self._shows_wifi:
            instruction, widgets = _("First, join the box's Wi-Fi"), wifi_code(listening)
            offers.insert(0, Offer(_("Next code"), OtherCode(), "c"))
        else:
            advice = _("If it does not open, turn off mobile data and scan it again.")
            instruction, widgets = _("Now scan this to join"), _link_code(link, advice)
            offers.append(Offer(_("Wi-Fi code"), OtherCode(), "c"))
        stations = self.everyone(*offers)
        return replace(self._frame, instruction=instruction, widgets=widgets, stations=stations)

    def page(self, station: int, now: float) -> Page:
        """A phone that has just joined carries on, with nobody at the buttons."""
        return self._returns_to.page(station, now)

    def on_seats_changed(self, now: float) -> None:
        self._returns_to.on_seats_changed(now)

    def act_from_phone(self, station: int, action: Action, now: float) -> None:
        self.stack.pop_to(self._returns_to, now)
        self._returns_to.act_from_phone(station, action, now)

    def act(self, station: int, action: Action, now: float) -> None:
        if action == OtherCode():
            self._shows_wifi = not self._shows_wifi
            return
        if action == TurnOff():
            self.services.settings.choose("phones.enabled", False)
            self.services.notices.remark(_("Phones are off."), now)
        self.stack.pop_to(self._returns_to, now)


def _link_code(link: str, advice: Text) -> tuple[Widget, ...]:
    return QrCode(link, _("Scan to join"), link), Passage(_("Or type this"), link, advice)


def wifi_code(listening: Listening) -> tuple[Widget, ...]:
    name, password = listening.wifi_name, listening.wifi_password
    content, login = f"WIFI:T:nopass;S:{name};;", [_("Network: {name}", name=name)]
    if password:
        content = f"WIFI:T:WPA;S:{name};P:{password};;"
        login.append(_("Password: {password}", password=password))
    advice = _("It has no internet. If the phone asks, choose to stay connected.")
    passage = Passage(_("Or type this"), join("\n", login), advice)
    return QrCode(content, _("1. Wi-Fi"), join("\n", [name, password])), passage
