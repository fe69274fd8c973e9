"""The two ways that something is turned down. Each message is fit to show as it is."""


class Refused(Exception):
    """The rules forbid a move."""


class BadInput(Exception):
    """A file or a command is wrong. The message names the file, the place and the cause."""


def require(allowed: object, reason: str) -> None:
    if not allowed:
        raise Refused(reason)
