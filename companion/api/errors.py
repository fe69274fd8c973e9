"""The ways in which something is turned down. Each message is fit to show as it is."""

from companion.api.text import Text


class Refused(Exception):
    """The rules forbid a move, or a word that a player wrote."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class BadInput(Exception):
    """A file or a command is wrong. The message names the file, the place and the cause."""


def require(allowed: object, reason: Text) -> None:
    if not allowed:
        raise Refused(reason)
