"""What the owner is shown. The owner's menu puts it on the box, and `web/` on a phone."""

from typing import Literal

from msgspec import Struct

from companion.api.text import Text, _

PIN_PRESSES = 6
Verdict = Literal["ok", "--", "FAULT"]  # "--" is absent, which need not be a fault
VERDICTS: dict[Verdict, Text] = {"ok": _("Working"), "--": _("Note"), "FAULT": _("Fault")}
PARTS: dict[str, Text] = {
    "pins": _("Buttons and lamps"),
    "groups": _("Permissions"),
    "oled": _("OLED"),
    "screen": _("Screen"),
    "font": _("Font"),
    "pods": _("Pods and Towers"),
    "encoders": _("USB buttons"),
    "sound": _("Sound"),
    "voice": _("Narration"),
    "phones": _("Phones"),
    "hotspot": _("Hotspot"),
    "games": _("Games"),
    "storage": _("Saving"),
    "settings": _("Settings"),
    "box": _("The box"),
}


class Choice(Struct, frozen=True):
    label: Text
    value: object

    @property
    def key(self) -> str:
        """It stays the same when other choices come and go, as its place in the list does not."""
        return str(self.label)


class Dial(Struct, frozen=True):
    """One thing that the owner can set: by picking, or by writing a line or a list of words."""

    name: str
    key: str  # of the setting, which several dials may share
    label: Text
    note: Text
    value: object
    kind: Literal["pick", "line", "words"] = "pick"
    choices: tuple[Choice, ...] = ()
    longest: int = 0

    @property
    def chosen(self) -> int:
        return [choice.value for choice in self.choices].index(self.value)


class DialGroup(Struct, frozen=True):
    label: Text
    note: Text
    dials: tuple[Dial, ...]


class GameLine(Struct, frozen=True):
    """A saved game, or a damaged file that may hold some."""

    key: str  # the game's uid, or the file's name
    name: Text
    label: Text
    note: Text
    kind: Literal["in play", "saved", "file"] = "saved"


class Checked(Struct, frozen=True):
    """One line of `companion doctor`."""

    verdict: Verdict
    part: str
    text: Text

    @property
    def heading(self) -> Text:
        return _("{setting}: {value}", setting=PARTS[self.part], value=VERDICTS[self.verdict])
