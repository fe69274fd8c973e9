"""The box's settings. Each is declared here, and nowhere else.

The owner's menu and page offer any that is marked `Offered`. `make example` writes the example
config from these, with each one's comment, or else its note.
"""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, Literal, NamedTuple
from urllib.parse import urlsplit

from msgspec import Meta
from msgspec.structs import asdict

from companion.api.actions import HOLD_SECONDS
from companion.api.game import ConfigSection
from companion.api.locale_folder import language_codes
from companion.api.text import _, language, ngettext
from companion.api.words import is_control
from companion.settings.countries import is_a_country
from companion.settings.declaring import Choices, Group, KeepsCase, Offered, declarations

TABLE = Group(_("The table"), _("Its name, language and buttons."))
LOBBY = Group(_("What is offered"), _("The games, the rule sets and the usual time slot."))
FAMILY = Group(
    _("Family setting"), _("Refuses obscene names and words, and leaves out the grimmest prompts.")
)
SOUND = Group(_("Sound"), _("The volume and the narration."))
SCREEN = Group(_("Screen"), _("Text size, layout, rotation and margin."))
PHONES = Group(_("Phones and hotspot"), _("Whether phones can join."))
GROUPS = (TABLE, LOBBY, FAMILY, SOUND, SCREEN, PHONES)

Pin = Annotated[int, Meta(ge=2, le=27)]  # BCM numbers; 0 and 1 belong to a HAT's EEPROM
Pixels = Annotated[int, Meta(ge=320, le=7680)]
KeyboardLayout = Literal["auto", "qwerty", "azerty", "qwertz", "dvorak", "russian", "greek"]
DisplayName = Literal["pygame", "oled", "terminal", "none"]
ESPEAK = ("espeak-ng", "--stdin")
LONGEST_OWN_WORD, MOST_OWN_WORDS = 40, 200
OwnWords = Annotated[
    tuple[Annotated[str, Meta(max_length=LONGEST_OWN_WORD)], ...], Meta(max_length=MOST_OWN_WORDS)
]


def _percentages(usual: Iterable[float], value: float) -> Choices:
    """A file may have given a value that is not among the usual ones."""
    digits = {each: f"{each:g}" for each in sorted({*usual, value})}
    return {each: _("{percent}%", percent=text) for each, text in digits.items()}


def _seconds(value: float) -> Choices:
    digits = {each: f"{each:g}" for each in sorted({1, 2, 3, value})}
    return {each: _("{seconds} s", seconds=text) for each, text in digits.items()}


def _slots(value: int) -> Choices:
    minutes = sorted({30, 45, 60, 90, 120, 180, value} - {0})
    return {0: _("each game's own")} | {
        n: ngettext("{n} minute", "{n} minutes", n) for n in minutes
    }


def _languages(value: str) -> Choices:
    return {code: language(code).about.name for code in language_codes()}


class StationPins(ConfigSection, frozen=True):
    a: Pin
    b: Pin
    c: Pin
    lamp: Pin | Literal["none"] = "none"


class GpioSettings(ConfigSection, frozen=True):
    backend: Literal["auto", "lgpio", "rpi.gpio", "none"] = "auto"
    chip: Annotated[int, Meta(ge=0)] | Literal["auto"] = "auto"  # or the N of /dev/gpiochipN
    menu: Pin | Literal["none"] = 26  # BCM numbers; "none" leaves a lamp, the buzzer or Menu out
    buzzer: Pin | Literal["none"] = 18
    buzzer_kind: Literal["passive", "active"] = "passive"  # an active one beeps on plain DC
    # Lamps and the buzzer keep to GPIO9 and up, which are pulled low while the Pi boots.
    stations: Annotated[tuple[StationPins, ...], Meta(max_length=8)] = (
        StationPins(a=4, b=17, c=27, lamp=22),
        StationPins(a=10, b=9, c=11, lamp=25),
        StationPins(a=5, b=6, c=13, lamp=19),
        StationPins(a=24, b=8, c=7, lamp=23),
        StationPins(a=16, b=20, c=21, lamp=12),
    )


class OledSettings(ConfigSection, frozen=True):
    driver: Literal["ssd1306", "ssd1309", "sh1106", "ssd1322"] = "ssd1306"  # the last is on SPI
    bus: Annotated[int, Meta(ge=0)] | Literal["auto"] = "auto"  # pins 3 and 5, or N for /dev/i2c-N
    address: Annotated[int, Meta(ge=0x08, le=0x77)] = 0x3C  # 60 is 0x3C, and either may be written
    upside_down: bool = False
    dc_pin: Pin = 24  # SPI only, like the next two
    reset_pin: Pin | Literal["none"] = 25  # or "none"
    reset_seconds: Annotated[float, Meta(ge=0, le=1)] = 0.1

    @property
    def on_spi(self) -> bool:
        return self.driver == "ssd1322"


class PodSettings(ConfigSection, frozen=True):
    ports: Annotated[tuple[str, ...], KeepsCase] = ()  # serial ports to try too; wildcards work


class ScreenSettings(ConfigSection, frozen=True):
    fullscreen: bool = False  # always so with no desktop; F11 switches
    size: tuple[Pixels, Pixels] = (1280, 720)  # of the window, and of a demo's frames
    text_size: Annotated[
        Literal["normal", "large"],
        Offered(
            SCREEN,
            _("Text size"),
            _("Large makes the small print bigger, where the screen has room."),
            {"normal": _("normal"), "large": _("large")},
        ),
    ] = "normal"
    layout: Annotated[
        Literal["upright", "flat"],
        Offered(
            SCREEN,
            _("Layout"),
            _("On a screen that lies flat, each prompt faces its seat."),
            {"upright": _("upright"), "flat": _("lying flat")},
        ),
    ] = "upright"
    rotate: Annotated[
        Literal[0, 90, 180, 270],
        Offered(
            SCREEN, _("Rotation"), _("Turns it clockwise."), {n: f"{n}°" for n in (0, 90, 180, 270)}
        ),
    ] = 0
    margin: Annotated[
        float,
        Meta(ge=0, le=10),
        Offered(
            SCREEN,
            _("Margin"),
            _("Keeps the edges clear on a television that crops the picture."),
            partial(_percentages, (0, 2, 4, 5, 6, 8, 10)),
        ),
    ] = 0  # per cent left clear at each edge, up to 10, if a television crops
    animation: bool = True
    font: Annotated[str, KeepsCase] = ""  # a .ttf or .otf for letters that the box's own lack
    keyboard: KeyboardLayout = "auto"  # with no desktop, or in a terminal


class SoundSettings(ConfigSection, frozen=True):
    enabled: Annotated[
        bool, Offered(SOUND, _("Sound"), _("The cues, and each game's theme."), to_players=True)
    ] = True
    volume: Annotated[
        int,
        Meta(ge=0, le=100),
        Offered(
            SOUND,
            _("Volume"),
            _("For the cues, the themes and the voice."),
            partial(_percentages, (25, 50, 75, 100)),
            to_players=True,
        ),
    ] = 100  # per cent, for the cues, the themes and the voice
    narration: Annotated[
        bool,
        Offered(
            SOUND,
            _("Narration"),
            _("A voice reads out each step."),
            to_players=True,
            needs_a_voice=True,
        ),
    ] = False
    output: Annotated[
        Literal["auto", "mixer", "buzzer", "none"],
        Offered(
            SOUND,
            _("Sound from"),
            _("The box prefers a USB speaker, then a monitor's, then the buzzer."),
            {
                "auto": _("the best it finds"),
                "mixer": _("the sound card"),
                "buzzer": _("the buzzer"),
                "none": _("nothing"),
            },
        ),
    ] = "auto"
    device: Annotated[str, KeepsCase] = ""  # a sound card's name, as `companion doctor` lists them
    natural_voice: Literal["auto", "all", "speeches", "none"] = "auto"  # after `companion voice`
    speech_command: Annotated[tuple[str, ...], Meta(min_length=1), KeepsCase] = ESPEAK

    @property
    def allows_natural_voice(self) -> bool:
        """An owner's own speech command comes first."""
        return self.natural_voice != "none" and self.speech_command == ESPEAK


class PhoneSettings(ConfigSection, frozen=True):
    enabled: Annotated[
        bool, Offered(PHONES, _("Phones"), _("The owner's page needs them on too."))
    ] = False
    address: str = ""  # HOST:PORT; "" is every address, on port 8080, or 80 when installed
    host_name: str = ""  # a name for the link; "" uses the box's address
    network: Annotated[
        Literal["joined", "hotspot", "open-hotspot"],
        Offered(
            PHONES,
            _("Network"),
            _("After a change, every phone must join again."),
            {
                "joined": _("the one it has joined"),
                "hotspot": _("its own hotspot"),
                "open-hotspot": _("hotspot, no password"),
            },
        ),
    ] = "joined"  # a hotspot needs a Pi
    country: Annotated[
        str,
        Meta(pattern=r"\A([A-Za-z]{2})?\Z", max_length=2),
        Offered(
            PHONES,
            _("Wi-Fi country"),
            _("A hotspot needs it. It is two letters, such as GB or US."),
            accepts=is_a_country,
            if_wrong=_("No country has that code. It is two letters, such as GB or US."),
        ),
    ] = ""


class TableSettings(ConfigSection, frozen=True):
    name: Annotated[
        str,
        Meta(max_length=24),
        KeepsCase,
        Offered(TABLE, _("Table's name"), _("Shown on the idle show and over the lists.")),
    ] = ""
    idle_line: Annotated[
        str,
        Meta(max_length=60),
        KeepsCase,
        Offered(
            TABLE, _("Idle line"), _("Shown between games: the next start time, for instance.")
        ),
    ] = ""
    hold_seconds: Annotated[
        float,
        Meta(ge=1, le=5),
        Offered(
            TABLE,
            _("Length of a hold"),
            _("Anything shorter is a tap. Lengthen it for slow hands."),
            _seconds,
        ),
    ] = HOLD_SECONDS
    hidden_games: tuple[str, ...] = ()  # such as "glass-towers"
    hidden_rules: tuple[str, ...] = ()  # such as "glass-towers/as-written"
    slot_minutes: Annotated[
        int,
        Meta(ge=0, le=600),
        Offered(
            LOBBY,
            _("Usual slot"),
            _("The lobby offers first the longest game that fits it."),
            _slots,
        ),
    ] = 0
    family: Annotated[bool, Offered(FAMILY, FAMILY.label, FAMILY.note)] = False
    refused_words: Annotated[
        OwnWords,
        Offered(
            FAMILY,
            _("Refused words"),
            _("The family setting refuses these, as well as its own list."),
        ),
    ] = ()
    allowed_words: Annotated[
        OwnWords, Offered(FAMILY, _("Allowed words"), _("The family setting lets these through."))
    ] = ()
    forget_pin: Annotated[int, Meta(ge=0, le=9999)] = 0  # each new number removes the PIN once

    def __post_init__(self) -> None:
        for key, value in asdict(self).items():
            if isinstance(value, str | tuple) and any(map(is_control, "".join(value))):
                raise ValueError(f"`{key}` has a control character")


class Settings(ConfigSection, frozen=True):
    data_dir: Annotated[str, KeepsCase] = ""  # "" is the user's data folder
    language: Annotated[
        str,
        Offered(TABLE, _("Language"), _("The box goes back to it after each game."), _languages),
    ] = "en"  # or another in docs/languages.md; each phone follows its browser
    displays: tuple[DisplayName, ...] = ()  # [] finds what is there
    table: TableSettings = TableSettings()
    screen: ScreenSettings = ScreenSettings()
    oled: OledSettings = OledSettings()
    gpio: GpioSettings = GpioSettings()
    pods: PodSettings = PodSettings()
    sound: SoundSettings = SoundSettings()
    phones: PhoneSettings = PhoneSettings()


DECLARED = list(declarations(Settings))
KEEP_CASE = frozenset(each.key.rpartition(".")[2] for each in DECLARED if KeepsCase in each.marks)


class Address(NamedTuple):
    host: str  # empty for every one that the machine has
    port: int | None  # None for the usual one, and 0 for any that is free


def parse_address(text: str) -> Address:
    """Reads HOST:PORT, where either may be left out. Raises ValueError."""
    text = text.strip()
    parts = urlsplit(f"//:{text}" if text.isdecimal() else f"//{text}")
    if parts.path or parts.query or parts.fragment or parts.username or " " in text:
        raise ValueError(text)
    return Address(parts.hostname or "", parts.port)
