"""A Pico's ticks, which wrap at 2**30, for the unix MicroPython, whose own would take an age."""

import os

import utime

PERIOD = 2**30
_wraps_after = int(os.getenv("WRAPS_AFTER_MS"))
_booted = utime.ticks_ms()
sleep_ms = utime.sleep_ms


def uptime() -> int:
    return utime.ticks_ms() - _booted


def ticks_ms() -> int:
    return (uptime() - _wraps_after) % PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + PERIOD // 2) % PERIOD - PERIOD // 2
