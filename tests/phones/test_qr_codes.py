"""The codes, read back from the pixels that were drawn, by two readers."""

import blessed
import pytest
import zxingcpp
from PIL import Image, ImageFilter, ImageOps

from companion.api.testing import fit
from companion.io.displays.pygame.stage import Stage
from companion.io.displays.terminal.drawing import Drawing
from companion.settings.sections import ScreenSettings
from tests.every_screen import screen
from tests.phones.phone_party import PhoneParty

zbar = pytest.importorskip("pyzbar.pyzbar", exc_type=ImportError)

CODES = {
    "box-phones-link": "http://192.168.100.200:8080/#wm4k9xqh",
    "box-seating-phones": "http://192.168.100.200:8080/#wm4k9xqh",
    "box-phones-wifi": "WIFI:T:WPA;S:Table-4821;P:mumamemumamemu;;",
    "box-phones-hotspot-link": "http://10.42.0.1/#wm4k9xqh",
}


def scan(image):
    by_zxing = [code.text for code in zxingcpp.read_barcodes(image)]
    assert by_zxing == [code.data.decode() for code in zbar.decode(image)]
    return by_zxing


def through_a_camera(pixels):
    """In its dark case, enlarged, a little askew and out of focus."""
    cased = ImageOps.expand(pixels.convert("L"), 12, fill=0)
    large = cased.resize((cased.width * 5, cased.height * 5), Image.NEAREST)
    return large.rotate(6, Image.BILINEAR).filter(ImageFilter.GaussianBlur(1.5))


@pytest.mark.parametrize("size", [(480, 320), (1280, 720)])
@pytest.mark.parametrize("name", CODES)
def test_on_the_screen(name, size):
    stage = Stage(ScreenSettings(size=size, animation=False))

    assert scan(stage.photograph(screen(name))) == [CODES[name]]


@pytest.mark.sweep
@pytest.mark.parametrize("name", CODES)
def test_on_the_oled(name):
    read = [scan(through_a_camera(sheet.image)) for sheet in fit.oled_sheets(screen(name))]

    assert [CODES[name]] in read


def test_in_a_terminal_of_24_lines():
    lines = Drawing(
        blessed.Terminal(force_styling=None), screen("box-phones-link"), 80, 24, 0
    ).lines
    pixels = Image.new("L", (80, 48), 255)
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            for half, blocks in enumerate(("▀█", "▄█")):
                if letter in blocks:
                    pixels.putpixel((x, 2 * y + half), 0)

    assert scan(through_a_camera(pixels)) == [CODES["box-phones-link"]]


def test_a_phone_that_scans_the_oleds_own_memory_joins(tmp_path):
    with PhoneParty(tmp_path, display="oled") as party:
        party.menu()
        party.choose("Phones")

        assert scan(through_a_camera(party.devices.fake_oled.image())) == [party.link]
