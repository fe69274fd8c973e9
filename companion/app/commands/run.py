"""`companion run`: the box itself."""

import gc
import signal
import sys
from argparse import Namespace

from companion.api.errors import BadInput
from companion.api.text import _
from companion.api.widgets import Passage
from companion.app.assemble import assemble
from companion.app.attach import Attached
from companion.app.attach_displays import attach_displays
from companion.app.clocks import RealClock
from companion.app.config.loading import default_config, load_config
from companion.engine.view import TableView
from companion.io.events import Stop, Switch
from companion.io.live_settings import Values
from companion.io.systemd import Supervisor, is_the_service
from companion.screens.button_test import ButtonTest
from companion.screens.services import BOX_TITLE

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
    box = assemble(config, folder, clock, options.display, options.mock_pins, options.seed)
    with box as (loop, devices):
        supervisor = Supervisor(devices.alive)
        devices.devices.append(supervisor)
        stack = loop.box.stack
        if test_buttons:
            stack.push(clock.now(), ButtonTest(stack, clock.now()))
        else:
            devices.desk.greet_if_new()
        supervisor.ready()  # before the first turn, which waits for the console's screen to open
        loop.turn()
        gc.collect()  # what start-up threw away makes room for the imports that could wait
        from companion.app.attach_extras import attach_extras
        from companion.app.phones.switch import Phones

        attach_extras(loop, devices, config)
        devices.desk.answer_the_doctor()
        if not test_buttons:
            Phones(loop, devices.desk, options.config, options.web)
        while not loop.stopped:
            if test_buttons and not isinstance(stack.top, ButtonTest):
                break
            loop.turn()
    return 0


def flags_in(options: Namespace) -> Values:
    """The settings that `--data-dir` and `--display` overrule. Phones add those of `--web`."""
    flags: Values = {}
    if options.data_dir:
        flags["data_dir"] = str(options.data_dir)
    if options.display:
        flags["displays"] = options.display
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
    devices = Attached(default_config(), clock, options.mock_pins)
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
