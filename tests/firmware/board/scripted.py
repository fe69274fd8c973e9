"""Runs main.py on a virtual clock, so that a test can place a bounce to the millisecond."""

import json
import sys
import time

import machine

script = json.loads(sys.argv[1])
elapsed = 0


def set_levels() -> None:
    for pin, level in script["levels"].get(str(elapsed), ()):
        machine.set_level(pin, level)


def sleep_ms(ms: int) -> None:
    global elapsed
    elapsed += ms
    set_levels()
    if elapsed >= script["until"]:
        dog = machine.WDT.armed
        ending = {
            "lit": bool(machine.Pin(15, "in", "pull up").value()),
            "watchdog": dog and {"timeout": dog.timeout, "unfed": elapsed - dog.fed},
        }
        print(json.dumps(ending), file=sys.stderr)
        sys.exit()


time.uptime = lambda: elapsed
time.sleep_ms = sleep_ms
set_levels()
__import__("main")
