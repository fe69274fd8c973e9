"""luma's real drivers over a fake bus, judged by the pixels that reach the glass."""

import atexit
import errno
import os
import sys
import threading
from random import Random

import pytest
from gpiozero import OutputDevice
from PIL import Image

from companion.io.attached.lookout import Lookout
from companion.io.clocks import VirtualClock
from companion.io.displays.oled.bus import I2cLink
from companion.io.displays.oled.driver import CONTRAST
from companion.io.displays.oled.fake_bus import FakeBus
from companion.io.displays.oled.panel import OledPanel, oled_fault
from companion.io.inputs.gpio.backend import mock_backend
from companion.settings.sections import OledSettings

ON_I2C = ["ssd1306", "ssd1309", "sh1106"]
every_driver = pytest.mark.parametrize("driver", [*ON_I2C, "ssd1322"])
every_i2c_driver = pytest.mark.parametrize("driver", ON_I2C)
NO_ANSWER = (
    "No OLED answers at 0x3C: "
    "plug it in (SDA to pin 3, SCL to pin 5), bridge an SSD1309's D2, or set oled.address."
)


class Bench:
    """A panel on a fake bus, with a clock that moves only when told."""

    def __init__(self, oled, settings=None, backend=None):
        self.oled = oled
        self.clock = VirtualClock()
        self.notices = []
        if settings is None:
            self.panel = oled.panel(self.post, self.clock.now)
        else:
            self.panel = OledPanel(settings, self.post, self.clock.now, lambda: backend, oled)
        self.lookout = Lookout(self.panel, self.clock)
        self.panel.settle()

    def post(self, notice):
        assert notice.source == "oled"
        self.notices.append(str(notice.text))

    def picture(self, seed):
        width, height = self.panel.size
        return Image.frombytes("1", (width, height), Random(seed).randbytes(width * height // 8))

    def put(self, image, brightness="full"):
        self.panel.put(image, brightness)
        self.panel.settle()
        return image

    def wait(self, seconds):
        end = self.clock.now() + seconds
        while self.clock.now() < end:
            self.clock.wait(end, self.panel.settle)
            self.lookout.tend(self.clock.now())
        self.panel.settle()

    def shows(self, image):
        return self.oled.image().tobytes() == image.tobytes()

    def is_dark(self):
        return self.oled.image().getbbox() is None


@pytest.fixture
def bench():
    benches = []

    def build(oled, *rest):
        benches.append(Bench(fake(oled) if isinstance(oled, str) else oled, *rest))
        return benches[-1]

    yield build
    for built in benches:
        built.lookout.close()
        built.panel.close()


def fake(driver, **settings):
    return FakeBus(OledSettings(driver=driver, **settings))


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


@every_driver
def test_every_pixel_reaches_the_glass(bench, driver):
    b = bench(driver)
    assert b.panel.size == ((256, 64) if driver == "ssd1322" else (128, 64))
    assert b.is_dark()
    for seed in range(3):
        assert b.shows(b.put(b.picture(seed)))
    assert b.oled.frames == 1 + 3
    assert b.notices == []


@every_driver
def test_a_panel_mounted_upside_down_gets_its_picture_turned(bench, driver):
    b = bench(fake(driver, upside_down=True))
    assert b.shows(b.put(b.picture(1)).rotate(180))


def test_the_fake_reads_bytes_as_the_datasheet_does():
    oled = fake("ssd1306")
    link = I2cLink(oled, 0x3C)
    link.command(0x20, 0, 0xA1, 0xC8, 0xAF)
    link.data(bytes(1024))
    link.command(0x21, 5, 5, 0x22, 2, 2)
    link.data([0b0000_0010])
    assert oled.image().getbbox() is None, "no charge pump, no light"
    link.command(0x8D, 0x14)
    assert oled.image().getbbox() == (5, 17, 6, 18)


@every_i2c_driver
def test_our_link_writes_just_what_lumas_own_does(monkeypatch, driver):
    import luma.oled.device
    from luma.core.interface.serial import i2c

    def calls_through(make_link):
        oled, calls = fake(driver), []
        oled.write_i2c_block_data = lambda *call: calls.append(call)
        oled.i2c_rdwr = lambda message: calls.append((message.addr, bytes(message)))
        monkeypatch.setattr("smbus2.SMBus", lambda port: oled)
        getattr(luma.oled.device, driver)(make_link(oled)).display(Image.new("1", (128, 64), 1))
        return calls

    monkeypatch.setattr("luma.core.device.atexit.register", lambda hook: None)
    assert calls_through(lambda oled: I2cLink(oled, 0x3C)) == calls_through(lambda oled: i2c())


@every_i2c_driver
def test_an_equal_frame_is_not_sent_again(bench, driver):
    b = bench(driver)
    b.put(b.picture(1))
    frames = b.oled.frames
    b.put(b.picture(1))
    b.put(b.picture(1), "dim")
    b.wait(60)
    assert b.oled.frames == frames


def test_a_small_change_on_spi_is_a_small_write(bench):
    b = bench("ssd1322")
    picture = b.put(Image.new("1", b.panel.size))
    before = b.oled.bytes_sent
    picture.paste(1, (101, 20, 111, 36))
    assert b.shows(b.put(picture))
    assert b.oled.bytes_sent - before == 7 + 12 * 16 // 2


def test_a_slow_bus_holds_nobody_up_and_gets_only_the_newest(bench):
    b = bench("ssd1306")
    sending, go_on = threading.Event(), threading.Event()
    send = b.oled.i2c_rdwr

    def slowly(message):
        sending.set()
        go_on.wait(5)
        send(message)

    b.oled.i2c_rdwr = slowly
    b.panel.put(b.picture(0), "full")
    assert sending.wait(5)
    for seed in range(1, 20):
        b.panel.put(picture := b.picture(seed), "full")
    picture.paste(0, (0, 0, 128, 64))  # the caller may draw on its picture again at once
    assert b.oled.frames == 1
    go_on.set()
    b.panel.settle()
    assert b.shows(b.picture(19))
    assert b.oled.frames == 3


def test_the_wrong_driver_gives_noise_and_no_error(bench):
    b = bench("sh1106", OledSettings(driver="ssd1306"))
    assert not b.shows(b.put(b.picture(1)))
    assert not b.is_dark()
    assert b.notices == []


@every_driver
def test_a_picture_in_another_mode_and_size_is_made_to_fit(bench, driver):
    b = bench(driver)
    b.put(Image.new("RGB", (20, 100), "white"))
    assert b.oled.image().getbbox() == (0, 0, 20, 64)


@every_driver
def test_it_dims_then_sleeps_then_wakes(bench, driver):
    b = bench(driver)
    picture = b.put(b.picture(1))
    assert b.oled.contrast == CONTRAST["full"]
    b.put(picture, "dim")
    b.wait(30)
    assert b.shows(picture)
    assert b.oled.contrast == CONTRAST["dim"]
    frames = b.oled.frames
    b.put(b.picture(2), "off")
    b.wait(30)
    assert (b.oled.on, b.oled.frames) == (False, frames)
    assert b.shows(b.put(picture))
    assert b.oled.contrast == CONTRAST["full"]


@every_i2c_driver
def test_unplugged_in_play_it_says_so_once_and_comes_back_with_the_newest(bench, driver):
    b = bench(driver)
    b.put(b.picture(1))
    b.oled.plugged = False
    for seed in range(2, 6):
        b.put(b.picture(seed), "dim")
        b.wait(5)
    assert b.notices == [NO_ANSWER]
    assert b.panel.alive()
    b.oled.plugged = True
    b.wait(4)
    assert b.notices == [NO_ANSWER, ""]
    assert b.shows(b.picture(5))
    assert b.oled.contrast == CONTRAST["dim"]


def test_a_loss_is_noticed_while_the_picture_is_still(bench):
    b = bench("ssd1306")
    b.put(b.picture(1))
    b.wait(30)
    b.oled.plugged = False
    b.wait(2)
    assert b.notices == [NO_ANSWER]


@every_driver
def test_a_power_cut_too_short_to_notice_is_mended(bench, driver):
    b = bench(driver)
    picture = b.put(b.picture(1))
    b.wait(3)
    b.oled.plugged = False
    b.oled.plugged = True
    assert b.is_dark()
    b.wait(10 if driver == "ssd1322" else 2)
    assert b.shows(picture)
    assert b.notices == []


@every_driver
def test_a_power_cut_in_its_sleep_is_mended_on_waking(bench, driver):
    b = bench(driver)
    picture = b.put(b.picture(1))
    b.put(picture, "off")
    b.oled.plugged = False
    b.oled.plugged = True
    assert b.shows(b.put(picture))


@pytest.mark.parametrize("status", [lambda *_: 0xFF, failing(errno.EIO)])
def test_a_module_with_no_status_to_read_is_left_in_peace(bench, status):
    oled = fake("ssd1309")
    oled.read_byte_data = status
    b = bench(oled)
    picture = b.put(b.picture(1))
    b.wait(20)
    assert b.shows(picture)
    assert (oled.frames, b.notices) == (2, [])


def test_the_refresh_on_spi_never_blanks_the_picture(bench):
    b = bench("ssd1322")
    picture = b.put(b.picture(1))
    b.wait(1)
    frames = b.oled.frames
    b.wait(30)
    assert b.oled.frames == frames + 3, "one frame each, so none of them was a blank one"
    assert b.shows(picture)


def test_missing_at_the_start_it_is_tried_every_two_seconds_however_many_pictures_come(bench):
    oled = fake("ssd1306")
    oled.plugged = False
    b = bench(oled)
    tries, open_port = [], oled.i2c
    oled.i2c = lambda: tries.append(b.clock.now()) or open_port()
    for seed in range(16):
        b.put(b.picture(seed))
        b.wait(1)
    assert tries == [2, 4, 6, 8, 10, 12, 14, 16]
    oled.plugged = True
    b.wait(4)
    assert b.shows(b.picture(15))
    assert b.notices == [NO_ANSWER, ""]


def test_a_loose_wire_leaks_no_exit_hooks_or_ports(bench, monkeypatch):
    b = bench("sh1106")
    hooks = []
    monkeypatch.setattr(atexit, "register", hooks.append)
    b.oled.i2c_rdwr = failing(errno.ETIMEDOUT)  # it answers a probe, then fails its set-up
    b.put(b.picture(1))
    b.wait(200)
    assert (hooks, b.oled.open_ports, b.notices) == ([], 0, [NO_ANSWER])
    del b.oled.i2c_rdwr
    b.wait(4)
    assert b.shows(b.picture(1))
    assert (hooks, b.oled.open_ports) == ([], 1)


@every_driver
@pytest.mark.parametrize("plugged", [True, False])
def test_closing_blanks_it_and_lets_go(bench, driver, plugged):
    b = bench(driver)
    b.put(b.picture(1))
    b.oled.plugged = plugged
    b.panel.close()
    b.put(b.picture(2))
    b.wait(20)
    assert (b.oled.on, b.oled.open_ports, b.notices) == (False, 0, [])


def test_spi_resets_the_panel_through_our_pins_and_frees_them(bench, monkeypatch):
    monkeypatch.setitem(sys.modules, "RPi", None)
    pauses = []
    monkeypatch.setattr("luma.core.interface.serial.sleep", pauses.append)
    settings = OledSettings(driver="ssd1322", dc_pin=5, reset_pin=6, reset_seconds=0.25)
    oled = FakeBus(settings)
    reset = oled.backend.factory.pin(6)
    b = bench(oled, settings, oled.backend)
    assert b.shows(b.put(b.picture(1)))
    assert [change.state for change in reset.states] == [0, 1]
    assert pauses == [0.25, 0.25]
    b.panel.close()
    assert reset.function == oled.backend.factory.pin(5).function == "input"


def test_spi_works_with_its_reset_tied_high(bench):
    b = bench(fake("ssd1322", reset_pin="none"))
    assert b.shows(b.put(b.picture(1)))


def test_spi_with_no_pins_says_so(bench):
    b = bench("ssd1322", OledSettings(driver="ssd1322"), None)
    assert b.notices == ["The SPI OLED needs two GPIO pins: `companion doctor` has the cure."]


def test_spi_names_a_pin_that_is_taken_and_frees_the_other(bench):
    backend = mock_backend()
    with OutputDevice(25, pin_factory=backend.factory):
        b = bench("ssd1322", OledSettings(driver="ssd1322"), backend)
    (notice,) = b.notices
    assert notice.startswith("The OLED cannot use GPIO 25")
    assert (b.oled.open_ports, backend.factory.pin(24).function) == (0, "input")


@pytest.mark.parametrize(
    ("driver", "number", "advice"),
    [
        ("ssd1306", errno.ENOENT, "sudo raspi-config nonint do_i2c 0"),
        ("ssd1306", errno.EACCES, "sudo adduser $USER i2c"),
        ("ssd1306", errno.EBUSY, "overlay"),
        ("ssd1322", errno.ENOENT, "sudo raspi-config nonint do_spi 0"),
        ("ssd1322", errno.EACCES, "sudo adduser $USER spi"),
    ],
)
def test_a_port_that_will_not_open_gives_its_cure(bench, driver, number, advice):
    oled = fake(driver)
    setattr(oled, "open" if driver == "ssd1322" else "i2c", failing(number))
    b = bench(oled)
    b.wait(20)
    assert b.notices == [oled_fault(OledSettings(driver=driver), oled)]
    assert advice in b.notices[0]
    assert oled.open_ports == 0


def test_a_missing_library_is_named(bench, monkeypatch):
    monkeypatch.setitem(sys.modules, "spidev", None)
    assert "sudo apt install python3-spidev" in oled_fault(OledSettings(driver="ssd1322"))
    monkeypatch.setitem(sys.modules, "luma.oled.device", None)
    (notice,) = bench("ssd1306").notices
    assert "pip install luma.oled" in notice


def test_the_probe_finds_it_on_port_1_and_leaves_its_picture_alone(bench, monkeypatch):
    b = bench("ssd1306")
    picture = b.put(b.picture(1))
    monkeypatch.setattr("smbus2.SMBus", lambda port: {1: b.oled}[port].i2c())
    assert oled_fault(OledSettings()) == ""
    assert oled_fault(OledSettings(address=0x3D)) == NO_ANSWER.replace("0x3C", "0x3D")
    assert b.shows(picture)
    assert b.oled.open_ports == 1


def test_the_refresh_on_spi_is_lit_between_every_two_writes(bench):
    b = bench("ssd1322")
    picture = b.put(b.picture(1))
    write, whole = b.oled.writebytes, []

    def write_and_look(data):
        write(data)
        whole.append(b.shows(picture))

    b.oled.writebytes = write_and_look
    b.wait(10)
    assert set(whole) == {True}


@pytest.mark.parametrize(
    ("controllers", "setting", "opened"),
    [
        pytest.param({1: "i2c@7ef09500", 3: "i2c@7e804000"}, "auto", 3, id="Pi 4, mainline"),
        pytest.param({0: "i2c@70000", 4: "i2c@74000"}, "auto", 4, id="Pi 5"),
        pytest.param({}, "auto", 1, id="unknown"),
        pytest.param({1: "i2c@7e804000"}, 6, 6, id="named"),
    ],
)
def test_the_bus_is_the_headers_unless_the_config_names_one(
    monkeypatch, tmp_path, controllers, setting, opened
):
    for number, controller in controllers.items():
        (tmp_path / controller).mkdir()
        (tmp_path / f"i2c-{number}").mkdir()
        (tmp_path / f"i2c-{number}/of_node").symlink_to(tmp_path / controller)
    monkeypatch.setattr("companion.io.displays.oled.bus.I2C_DEVICES", tmp_path)
    monkeypatch.setattr("smbus2.SMBus", lambda port: {opened: fake("ssd1306")}[port].i2c())
    assert oled_fault(OledSettings(bus=setting)) == ""


def test_a_named_bus_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr("smbus2.SMBus", failing(errno.ENOENT))
    assert oled_fault(OledSettings(bus=6)).startswith("There is no /dev/i2c-6")
