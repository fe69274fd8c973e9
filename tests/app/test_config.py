import re
from pathlib import Path

import pytest
from msgspec.structs import asdict

import companion
from companion.games.glass_towers.rules.moves import CONVENTION
from companion.reading.mistakes import BadInput
from companion.settings.config import default_config, load_config
from tools.example_config import example

EXAMPLE = Path(companion.__file__).with_name("config.example.toml").read_text()


@pytest.fixture
def load(tmp_path):
    def load(text, **files):
        for name, content in {"config": text, **files}.items():
            (tmp_path / f"{name}.toml").write_bytes(content.encode())
        return load_config(tmp_path / "config.toml")

    return load


def test_no_config_is_needed():
    assert load_config(None).settings == default_config().settings


def test_the_example_is_what_make_example_writes():
    assert example() == EXAMPLE


def test_the_example_shows_the_true_defaults(load):
    keys = EXAMPLE.partition("\n\n")[2]
    shown, default = load(re.sub(r"^# ", "", keys, flags=re.M)), default_config()
    assert asdict(default.settings).items() <= asdict(shown.settings).items()
    for game in default.games.values():
        assert shown.table_of(game) == default.table_of(game)
    assert load(keys.replace("## rules", "rules")).settings.glass_towers.rules == CONVENTION


def test_a_config_reads_the_same_as_people_save_it_and_paths_keep_their_case(load, tmp_path):
    config = load('\ufeffData_Dir = "My Games"\r\n\r\n[OLED]\rDriver = "SH1106"\r\n')
    assert (config.settings.oled.driver, config.data_dir(None)) == ("sh1106", tmp_path / "My Games")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            "[screen]\n\nfulscreen = true",
            ", line 3: unknown key 'screen.fulscreen'; the nearest is 'fullscreen'",
        ),
        ("[glass_towers]", ", line 1: unknown key 'glass_towers'; the nearest is 'glass-towers'"),
        (
            "[glass-towers]\nhour_secs = 9",
            ", line 2: unknown key 'glass-towers.hour_secs'; the nearest is 'hour_seconds'",
        ),
        (
            "[glass-towers]\nhour_seconds = 9",
            ", line 2: glass-towers.hour_seconds: expected `int` >= 30",
        ),
        (
            '[oled]\ndriver = "ssd1307"',
            ", line 2: oled.driver: 'ssd1307' is not one of sh1106, ssd1306",
        ),
        ('[screen]\nanimation = "no"', ", line 2: screen.animation: expected `bool`, got `str`"),
        ("[gpio]\nmenu = 40", ", line 2: gpio.menu: expected `int` <= 27"),
        ("[gpio]\nmenu = 17", r", line 2: GPIO 17 is both gpio.menu and gpio.stations\[1\].b"),
        ("[gpio]\nmenu = 2", ", line 2: GPIO 2 is both the OLED's SDA and gpio.menu"),
        ('[oled]\ndriver = "ssd1322"', ".*GPIO 10 is both the OLED's SPI bus"),
        ("[screen\n", r": not valid TOML: Expected '\]'.*line 1"),
        ("data_dir =\u00a0'games'", ": not valid TOML.*no-break space"),
        ("data_dir = \u201cgames\u201d", ", line 1: not valid TOML.*straight quotes"),
        ("```toml\n[screen]\n```", ": not valid TOML.*line 1.*Delete the ``` lines"),
        ("a = " + "[" * 5000, ": nested too deeply"),
        ("#" * 1_000_001, ": larger than the limit of 1 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_place_and_its_cure(load, text, complaint):
    with pytest.raises(BadInput, match=f"config.toml{complaint}"):
        load(text)


@pytest.mark.parametrize(
    ("key", "text", "complaint"),
    [
        (
            "[glass-towers]\nspeeches",
            'war = "x"\nopenning = "x"',
            ", line 2: unknown key 'openning'; the nearest is 'opening'",
        ),
        (
            "[glass-towers]\nspeeches",
            '\nwar = " "',
            ", line 2: the speech `war` must have 1 to 2000 characters",
        ),
        (
            "[glass-towers]\nspeeches",
            '\nwar = "\\u0000"',
            ", line 2: the speech `war` has a control character",
        ),
        (
            "[dwarves-and-trolls]\nwords",
            '[trolls]\nverbs = ["go", ""]',
            ", line 2: trolls: '' in `verbs`: a word cannot be blank",
        ),
    ],
)
def test_a_mistake_in_the_speech_or_word_file_is_named(load, key, text, complaint):
    with pytest.raises(BadInput, match=f"mine.toml{complaint}"):
        load(f'{key} = "mine.toml"', mine=text)


@pytest.mark.parametrize(
    ("name", "complaint"), [("gone.toml", "No such file"), ("a\\u0000b", "not a possible path")]
)
def test_a_file_that_cannot_be_opened_is_named(load, name, complaint):
    with pytest.raises(BadInput, match=complaint):
        load(f'[glass-towers]\nspeeches = "{name}"')


def curly(text):
    return text.translate(str.maketrans("<>`", "\u201c\u201d\u2019"))


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("dwarves-and-trolls.words", '[trolls]\nnouns = ["bog>]'),
        ("dwarves-and-trolls.words", '[trolls]\nnouns = ["bog", <heron>]'),
        ("dwarves-and-trolls.words", '[trolls]\nnouns = ["bog>, "heron"]'),
        ("dwarves-and-trolls.words", '[trolls]\nnouns = ["bog>, <heron"]'),
        ("dwarves-and-trolls.words", 'trolls.nouns = [\n  <bog>,\n  "heron",\n]'),
        ("glass-towers.speeches", 'sky = "It`s <high>."\nwar = "War.>\n'),
        ("glass-towers.speeches", "\nwar = 'War.`"),
        ("glass-towers.speeches", 'war = """War,\nat last.>>>\nsky = "High."'),
        ("glass-towers.speeches", '\nwar = """War.>>>\nsky = <<<High."""'),
    ],
)
def test_a_curly_quote_that_opens_or_closes_a_text_is_named(load, key, text):
    with pytest.raises(BadInput, match=r"mine.toml, line 2: .*straight quotes"):
        load(f'{key} = "mine.toml"', mine=curly(text))


def test_curly_quotes_inside_a_text_are_welcome_and_are_not_blamed_for_another_mistake(load):
    speech = curly('war = "They cried <war>, <war>, and didn`t stop."  # <loud>\n')
    load('glass-towers.speeches = "mine.toml"', mine=speech)
    load('dwarves-and-trolls.words = "mine.toml"', mine=curly('trolls.names = ["Ol` <Bog>"]'))
    with pytest.raises(BadInput) as refusal:
        load('glass-towers.speeches = "mine.toml"', mine=speech + "sky = high")
    assert "curly" not in str(refusal.value).partition("mine.toml")[2]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('[gpio]\nmenu = "26"', "line 2: gpio.menu: .*write 26 without the quotes"),
        ('[gpio]\nmenu = "GPIO26"', "line 2: .* is neither a whole number nor 'none'$"),
        ('gpio.stations = [{a = 4, b = 5, c = 6, lamp = "7"}]', "line 1: .*write 7 without"),
        ('[screen]\nrotate = "90"', "line 2: .*write 90 without the quotes"),
        ('[screen]\nsize = ["800", 480]', "line 2: .*write 800 without the quotes"),
        ('[sound]\nnarration = "true"', "line 2: .*write true without the quotes"),
        ("narration = true", r"line 1: .*it belongs under \[sound\]"),
        ("[pods]\nnarration = true", r"line 2: .*it belongs under \[sound\]"),
        ('[sound]\ndata_dir = "x"', r"line 2: .*it belongs at the top, before any \[table\]"),
        ("[glass-towers]\nhours = 3", r"line 2: .*it belongs under \[glass-towers.rules\]"),
        ("[table]\nrelaxed = true", r"line 2: .*it belongs under \[glass-towers\]"),
        ("[glass-tower]\nrelaxed = true", "line 1: .*the nearest is 'glass-towers'"),
    ],
)
def test_a_value_in_quotes_or_a_key_in_the_wrong_table_is_given_its_cure(load, text, complaint):
    with pytest.raises(BadInput, match=f"config.toml, {complaint}"):
        load(text)
