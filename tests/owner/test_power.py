"""What Health makes of the firmware's report."""

import pytest

from companion.owner.health import power


@pytest.mark.parametrize(
    ("said", "verdict", "word"),
    [
        ("throttled=0x0", "ok", "held"),
        ("throttled=0x80008", "ok", "held"),  # a 3B+ eases off at 60 degrees, by design
        ("throttled=0x50005", "FAULT", "too low"),
        ("throttled=0x50000", "FAULT", "too low"),
        ("throttled=0x60002", "FAULT", "heat sink"),
        ("VCHI initialization failed", "--", "does not report"),
    ],
)
def test_low_voltage_and_throttling_are_faults(tmp_path, monkeypatch, said, verdict, word):
    (tmp_path / "vcgencmd").write_text(f"#!/bin/sh\necho '{said}'")
    (tmp_path / "vcgencmd").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(power, "on_a_pi", lambda: True)
    ((found, text),) = power.check_power()
    assert found == verdict and word in str(text)
