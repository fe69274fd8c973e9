"""Stand-ins for the parts of a Pi's system that the network layer talks to."""

import os
import socket
import sys
import tempfile
import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest

from companion.io.inputs.gpio import board
from companion.phones.network import radio
from companion.phones.network.privileged_helper.serving import serve

NMCLI = """#!/bin/sh
case $2 in
    DEVICE,TYPE,STATE) cat "${0%/*}/devices" ;;
    GENERAL.CONNECTION) cat "${0%/*}/joined" ;;
    WIFI-PROPERTIES.AP) [ "$5" = wlan9 ] && echo no || echo yes ;;
esac
"""


@pytest.fixture
def activated(monkeypatch):
    """Listens as a socket unit does, and gives each connection to `serve` as its standard input."""

    def accept(listener, kinds, grant):
        with suppress(OSError):  # the test is over
            while True:
                descriptor = listener.accept()[0].detach()
                monkeypatch.setattr(sys, "stdin", SimpleNamespace(fileno=descriptor.__int__))
                serve(kinds, grant)

    def listen(variable, kinds, grant):
        listener.bind(f"{folder}/socket")
        listener.listen()
        monkeypatch.setenv(variable, listener.getsockname())
        threading.Thread(target=accept, args=(listener, kinds, grant), daemon=True).start()
        return listener.getsockname()

    with (
        tempfile.TemporaryDirectory() as folder,  # tmp_path can be too long for a socket
        socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener,
    ):
        yield listen
        with suppress(OSError):
            listener.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def pi(tmp_path, monkeypatch):
    """A Pi 4 in Britain. A test changes it by writing to its files."""
    files = {
        "model": "Raspberry Pi 4 Model B Rev 1.5\0",
        "nmcli": NMCLI,
        "devices": "eth0:ethernet:connected\nwlan0:wifi:disconnected\nlo:loopback:unmanaged\n",
        "joined": "",
        "iw": '#!/bin/sh\ncat "${0%/*}/rules"\n',
        "rules": "global\ncountry GB: DFS-ETSI\n\nphy#0\ncountry 99: DFS-UNSET\n",
        "regdom": "00\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    (tmp_path / "firmware").symlink_to("cyfmac43455-sdio-standard.bin")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(board, "MODEL", tmp_path / "model")
    monkeypatch.setattr(radio, "IW", str(tmp_path / "iw"))
    monkeypatch.setattr(radio, "COUNTRY_AT_BOOT", tmp_path / "regdom")
    monkeypatch.setattr(radio, "FIRMWARE", tmp_path / "firmware")
    return tmp_path
