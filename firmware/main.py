"""A Table Companion pod: three buttons and a lamp on a Raspberry Pi Pico.

Wire buttons A, B and C from GP2, GP3 and GP4 to ground, and GP15 to the lamp's transistor.
With MicroPython 1.20 or later on the Pico, flash it from the top of the repository:

    mpremote cp firmware/button.py firmware/pod.py firmware/main.py : + reset
"""

import sys

# Before the imports, which an older MicroPython may not even be able to read.
if sys.implementation.version < (1, 20):
    print("A pod needs MicroPython 1.20 or later: copy a newer .uf2 file to this Pico.")
else:
    from time import sleep_ms, ticks_ms

    from button import Button
    from machine import Pin
    from pod import Pod

    buttons = (Button("A", pin=2), Button("B", pin=3), Button("C", pin=4))
    lamp = Pin(15, Pin.OUT, value=0)
    pod = Pod(buttons, lamp)

    try:
        while True:
            pod.step(ticks_ms())
            sleep_ms(1)
    finally:
        lamp.value(0)  # Ctrl-C is left working, because mpremote needs it
