"""Reading one request from the connection that systemd accepted, and answering it."""

import socket
import sys
from collections.abc import Callable
from typing import Any

import msgspec

from companion.phones.network.client import LONGEST_MESSAGE
from companion.phones.network.requests import Answer, Denied

PATIENCE_SECONDS = 5


def serve(kinds: Any, grant: Callable[[Any], socket.socket | None]) -> None:
    """Grants a request of one of these kinds. A socket that `grant` returns is handed over."""
    with socket.socket(fileno=sys.stdin.fileno()) as line:
        line.settimeout(PATIENCE_SECONDS)
        try:
            granted = grant(_read(line, kinds))
        except Denied as refusal:
            print(f"refused: {refusal.answer}", refusal.__cause__ or "", file=sys.stderr)
            line.send(refusal.answer.encode())
        else:
            socket.send_fds(line, [Answer.DONE.encode()], [granted.fileno()] if granted else [])


def _read(line: socket.socket, kinds: Any) -> Any:
    try:
        return msgspec.json.decode(line.recv(LONGEST_MESSAGE), type=kinds)
    except (msgspec.DecodeError, UnicodeError, TimeoutError):
        raise Denied(Answer.BAD_REQUEST) from None  # its words are kept out of the log
