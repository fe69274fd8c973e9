"""`companion demo`: bots play a whole game through the real loop."""

from argparse import Namespace
from math import inf

from companion.app.assemble import assemble, attach_extras
from companion.app.attach import Attached
from companion.app.autopilot import Autopilot, Push
from companion.app.clocks import RealClock, VirtualClock
from companion.app.config import Config, load_config
from companion.app.games import GAMES
from companion.app.run import stop_on_signals
from companion.contracts.errors import BadInput
from companion.contracts.events import Stop, Switch
from companion.contracts.view import Button


def demo(options: Namespace) -> int:
    config, game = load_config(options.config), GAMES[options.game]
    speed = options.speed or (inf if options.frames else 1)
    clock = VirtualClock() if speed == inf else RealClock(speed)
    stop_on_signals(clock)
    displays = _displays(options, speed)
    mock = options.mock_pins or (bool(options.frames) and "oled" in displays)
    folder, frames = config.data_dir(options.data_dir), None
    if options.frames:
        from companion.app.frames import Frames, check_frames_folder, photographer

        check_frames_folder(options.frames, options)
    with assemble(config, folder, clock, displays, mock, options.seed) as (loop, devices):
        if options.frames:
            frames = Frames(options.frames, photographer(config, devices))
            devices.devices.append(frames)
            devices.displays.append(frames)
        push = pusher(config, clock, devices if mock else None)
        devices.devices.append(
            Autopilot(loop.box, game, push, lambda: clock.post(Stop(clock.now())))
        )
        if speed < inf:
            attach_extras(loop, devices, config)
        loop.run()
        play = loop.box.mode.play
    if play:
        ending = game.rules.chronicle(play.journal.header, play.journal.moves).ending
        print(f"{ending.title}. {ending.summary}", *ending.lines, sep="\n")
        number = loop.archive.saved_as(play.row)
        if number is None:
            reason = loop.archive.fault or "the disk has stalled"
            raise BadInput(
                f"{folder}: the game, with seed {play.row.seed}, was not saved: {reason}"
            )
        print(f"That was game {number}, with seed {play.row.seed}.")
    if frames and frames.fault:
        raise BadInput(frames.fault)
    return 0


def _displays(options: Namespace, speed: float) -> list[str]:
    """An empty list means whatever is attached."""
    if options.frames:
        return [name for name in options.display if name != "pygame"] or ["none"]
    if speed == inf and not options.display:
        return ["none"]  # nobody could follow it
    return list(options.display)


def pusher(config: Config, clock: RealClock, mocked: Attached | None) -> Push:
    """Presses a mock pin where the station has one, and otherwise the station drawn on screen."""
    stations = config.settings.gpio.stations

    def push(station: int, button: Button, down: bool) -> None:
        if mocked and mocked.backend and station <= len(stations):
            pin = mocked.backend.factory.pin(getattr(stations[station - 1], button))
            if down:
                pin.drive_low()
            else:
                pin.drive_high()
        else:
            clock.post(Switch(clock.now(), f"station:{station}:{button}", down))

    return push
