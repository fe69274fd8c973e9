"""What a check reports."""

from typing import Literal

Finding = tuple[Literal["ok", "--", "FAULT"], str]  # "--" is absent, which need not be a fault
