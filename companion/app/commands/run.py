"""`companion run`: the box itself."""

import gc
import signal
import sys
from argparse import Namespace

from companion.api.text import _
from companion.api.widgets import Passage
from companion.app.assemble import Assembled, assemble
from companion.engine.view import TableView
from companion.io.attached.devices import Devices
from companion.io.attached.displays import attach_displays
from companion.io.clocks import RealClock
from companion.io.devices import Device
from companion.io.events import Stop, Switch
from companion.io.systemd import Supervisor, is_the_service
from companion.reading.mistakes import BadInput
from companion.screens.button_test import ButtonTest
from companion.screens.services import BOX_TITLE
from companion.settings.config import default_config, load_config
from companion.settings.live import LiveSettings, Values

FAULT_SHOWN_SECONDS = 10

SWITCH_SECONDS = 0.0005  # so that a worker that draws cannot hold up a lamp


def run(options: Namespace, test_buttons: bool = False) -> int:
    clock = RealClock()
    stop_on_signals(clock)
    try:
        config = load_config(options.config, options.language)
    except BadInput as fault:
        return _show_fault(str(fault), options, clock)
    folder = config.data_dir(options.data_dir)
    config.flags |= flags_in(options)
    with assemble(config, folder, clock, options.display, options.mock_pins, options.seed) as box:
        loop, stack = box.loop, box.loop.box.stack
        supervisor = Supervisor(box.devices.alive)
        box.devices.devices.append(supervisor)
        if test_buttons:
            stack.push(clock.now(), ButtonTest(stack, clock.now()))
        else:
            box.choose_first_screen()
        supervisor.ready()  # before the first turn, which waits for the console's screen to open
        loop.turn()
        box.add_extras()
        box.owner.answer_the_doctor()
        if not test_buttons:
            box.start_phones()
        if options.web:
            box.devices.devices.append(LinkPrinter(box))
        gc.freeze()  # or each full collection would look through all that was just loaded
        while not loop.stopped and (not test_buttons or isinstance(stack.top, ButtonTest)):
            loop.turn()
    return 0


class LinkPrinter(Device):
    """For `--web`, it prints the link to join whenever that changes."""

    def __init__(self, box: Assembled) -> None:
        self._box, self._printed = box, ""

    def tend(self, now: float) -> float:
        if (link := self._box.phones.link) not in ("", self._printed):
            address = link.partition("#")[0]
            print(link, flush=True)
            # Once for each address, and never under the service, whose output is kept in a log.
            if not self._printed.startswith(address) and not is_the_service():
                print(f"{address}owner#{self._box.owner.keys.new_code()}", flush=True)
            self._printed = link
        return super().tend(now)


def flags_in(options: Namespace) -> Values:
    """The settings that the command line overrules."""
    flags: Values = {}
    if options.data_dir:
        flags["data_dir"] = str(options.data_dir)
    if options.display:
        flags["displays"] = options.display
    if web := options.web:
        flags["phones.enabled"] = True
        host = f"[{web.host}]" if ":" in web.host else web.host
        if address := host if web.port is None else f"{host}:{web.port}":
            flags["phones.address"] = address
    return flags


def stop_on_signals(clock: RealClock) -> None:
    """Before SDL starts, or it takes these signals for itself."""

    def stop(*signal_and_frame: object) -> None:
        clock.post(Stop(clock.now()))

    signal.signal(signal.SIGTERM, stop)
    signal.signal(signal.SIGINT, stop)
    if hasattr(signal, "SIGHUP"):  # Windows has none
        # Under the service, the console hangs up as it changes hands.
        signal.signal(signal.SIGHUP, signal.SIG_IGN if is_the_service() else stop)
    sys.setswitchinterval(SWITCH_SECONDS)


def _show_fault(fault: str, options: Namespace, clock: RealClock) -> int:
    """Nobody reads an appliance's log, so a bad config goes on whatever screen there is."""
    print(f"companion: {fault}", file=sys.stderr, flush=True)
    service = is_the_service()
    devices = Devices(default_config(), LiveSettings(), clock, options.mock_pins)
    if not service and sys.stderr.isatty():
        return 1
    attach_displays(devices, ["none" if name == "terminal" else name for name in options.display])
    if not service and not devices.displays:
        return 1
    supervisor = Supervisor(lambda: True)
    devices.devices.append(supervisor)
    page = Passage(body=fault, small=_("Mend the file, then switch the box off and on."))
    devices.show(TableView(BOX_TITLE, _("The config has a mistake"), (page,)))
    supervisor.ready()
    leave_at = clock.now() + (float("inf") if service else FAULT_SHOWN_SECONDS)
    try:
        while clock.now() < leave_at:
            events = clock.wait(min(leave_at, devices.tend(clock.now())), devices.settle)
            if any(isinstance(each, Stop if service else Stop | Switch) for each in events):
                break
    finally:
        devices.close()
    return 0 if service else 1
