"""What a check reports."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from msgspec import Struct

from companion.api.text import Text, _

Verdict = Literal["ok", "--", "FAULT"]  # "--" is absent, which need not be a fault
VERDICTS: dict[Verdict, Text] = {"ok": _("Working"), "--": _("Note"), "FAULT": _("Fault")}
PARTS: dict[str, Text] = {
    "pins": _("Buttons and lamps"),
    "power": _("Power and heat"),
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


class Checked(Struct, frozen=True):
    """One line of `companion doctor`."""

    verdict: Verdict
    part: str
    text: Text

    @property
    def heading(self) -> Text:
        return _("{setting}: {value}", setting=PARTS[self.part], value=VERDICTS[self.verdict])


Finding = tuple[Verdict, Text]


def listed(checks: Mapping[str, Iterable[Finding]]) -> Iterator[Checked]:
    for part, findings in checks.items():
        yield from (Checked(verdict, part, text) for verdict, text in findings)
