"""Asks the privileged helper for what the service's sandbox forbids, and explains a refusal."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from companion.api.text import _
from companion.io.devices import Unavailable
from companion.phones.network.requests import Answer, Denied, Request

# Only an installed box sets these. Each names a Unix socket that systemd listens on.
PORT_SOCKET = "COMPANION_PORT_SOCKET"
HOTSPOT_SOCKET = "COMPANION_HOTSPOT_SOCKET"

LONGEST_MESSAGE = 512
PATIENCE_SECONDS = 120


def can_ask(variable: str) -> bool:
    return bool(os.environ.get(variable))


def ask(variable: str, request: Request) -> list[int]:
    """Returns any file descriptor that came with the answer, or raises `Denied`."""
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as line:
            line.settimeout(PATIENCE_SECONDS)
            line.connect(os.environ[variable])
            line.send(msgspec.json.encode(request))
            said, descriptors, _flags, _sender = socket.recv_fds(line, LONGEST_MESSAGE, 1)
        answer = Answer(said.decode())
    except (OSError, ValueError) as error:
        raise Denied(Answer.FAILED) from error
    if answer != Answer.DONE:
        raise Denied(answer)
    for descriptor in descriptors:
        os.set_inheritable(descriptor, False)  # or the narrator's process could hold the port
    return descriptors


SENTENCES = {
    Answer.BAD_REQUEST: _("A setting for phones is not valid: check the address and the country."),
    Answer.FORBIDDEN_PORT: _("The box may not use that port: give phones.address one above 1023."),
    Answer.PORT_IN_USE: _("Another program has the port: stop it, or change phones.address."),
    Answer.FOREIGN_ADDRESS: _("This machine does not have that address: change phones.address."),
    Answer.NO_MANAGER: _("The hotspot needs NetworkManager, which is not running."),
    Answer.NO_RADIO: _("This box has no Wi-Fi for a hotspot: plug it into a router instead."),
    Answer.NO_COUNTRY: _("Wi-Fi is off until it has a country: set phones.country."),
    Answer.UNKNOWN_COUNTRY: _("There is no such country: give phones.country a code such as GB."),
    Answer.NOT_RAISED: _("The hotspot did not start: try the open one, or use a router."),
    Answer.FAILED: _("The network could not be set up: switch the box off and on again."),
}


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Denied as refusal:
        raise Unavailable(SENTENCES[refusal.answer]) from refusal
