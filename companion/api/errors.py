"""How a move or a word is turned down. The reason is fit to show as it is."""

from companion.api.text import Text


class Refused(Exception):
    """The rules forbid a move, or a word that a player wrote."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


def require(allowed: object, reason: Text) -> None:
    if not allowed:
        raise Refused(reason)
