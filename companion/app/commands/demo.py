"""`companion demo`: bots play a whole game through the real loop."""

import logging
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from companion.api.actions import Button
from companion.app.assemble import assemble
from companion.app.commands.autopilot import Autopilot, Push
from companion.app.commands.run import stop_on_signals
from companion.io.attached.devices import Devices
from companion.io.clocks import RealClock, VirtualClock
from companion.io.events import Stop, Switch
from companion.reading.mistakes import BadInput
from companion.settings.config import Config, load_config

# So that a seed plays the same game on every box.
THE_WHOLE_LOBBY = {"table.hidden_games": (), "table.hidden_rules": (), "table.slot_minutes": 0}


def demo(options: Namespace) -> int:
    config = load_config(options.config, options.language)
    config.flags |= THE_WHOLE_LOBBY
    game = config.games[options.game]
    if options.players is not None and not 1 <= options.players <= game.most_players:
        raise BadInput(f"--players must be from 1 to {game.most_players} for {game.name}")
    speed = options.speed or (inf if options.frames else 1)
    clock = VirtualClock() if speed == inf else RealClock(speed)
    stop_on_signals(clock)
    displays = _displays(options, speed)
    mock = options.mock_pins or (bool(options.frames) and "oled" in displays)
    folder, frames = config.data_dir(options.data_dir), None
    if options.frames:
        from companion.app.commands.frames import Frames, check_frames_folder, photographer

        check_frames_folder(options.frames, options)
    with (
        _failures_of_devices() as failures,
        assemble(config, folder, clock, displays, mock, options.seed) as box,
    ):
        loop, devices = box.loop, box.devices
        if options.frames:
            frames = Frames(options.frames, photographer(config, devices))
            devices.devices.append(frames)
            devices.displays.append(frames)
        push = pusher(config, clock, devices if mock else None)
        devices.devices.append(
            Autopilot(loop.box, game, push, lambda: clock.post(Stop(clock.now())), options.players)
        )
        if speed < inf:
            box.add_extras()
        loop.run()
        match = loop.box.stack.match
    if loop.box.has_met_a_bug:
        raise BadInput(f"{game.name} has a bug, so the demo stopped; the log above says where")
    if failures:
        raise BadInput(f"a display failed on {game.name}: {failures[0]}; the log above says where")
    if match:
        ending = game.chronicle(match.journal.header, match.journal.moves).ending
        say = loop.box.services.language.with_folder(game.locale_folder()).say_plainly
        print(f"{say(ending.title)}. {say(ending.summary)}", *map(say, ending.lines), sep="\n")
        if not loop.archive.is_saved(match.row.uid):
            reason = loop.archive.fault or "the disk has stalled"
            raise BadInput(
                f"{folder}: the game, with seed {match.row.seed}, was not saved: {reason}"
            )
        print(f"That was game {match.number}, with seed {match.row.seed}.")
    if frames and frames.fault:
        raise BadInput(frames.fault)
    return 0


@contextmanager
def _failures_of_devices() -> Iterator[list[str]]:
    """The box logs each and goes on. A demo is how an author tries a game, so it must not pass."""
    failures: list[str] = []

    def note(record: logging.LogRecord) -> bool:
        if record.exc_info:
            failures.append(repr(record.exc_info[1]))
        return False

    handler, log = logging.Handler(), logging.getLogger("companion.io")
    handler.addFilter(note)
    log.addHandler(handler)
    try:
        yield failures
    finally:
        log.removeHandler(handler)


def _displays(options: Namespace, speed: float) -> list[str]:
    """An empty list means whatever is attached."""
    if options.frames:
        return [name for name in options.display if name != "pygame"] or ["none"]
    if speed == inf and not options.display:
        return ["none"]  # nobody could follow it
    return list(options.display)


def pusher(config: Config, clock: RealClock, mocked: Devices | None) -> Push:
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
