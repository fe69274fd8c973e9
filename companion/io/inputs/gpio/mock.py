"""gpiozero's mock pins, made fit for a run of any length."""

from collections import deque
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

PI_4 = "c03111"
REMEMBERED_STATES = 64


class ForgetfulPin(MockPWMPin):  # type: ignore[misc]
    """The stock pin remembers every change for ever. This one keeps the latest few."""

    states: deque[Any]

    def clear_states(self) -> None:
        super().clear_states()
        self.states = deque(self.states, maxlen=REMEMBERED_STATES)


def mock_factory() -> Any:
    return MockFactory(revision=PI_4, pin_class=ForgetfulPin)
