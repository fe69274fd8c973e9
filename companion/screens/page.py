"""What a screen shows on one phone."""

from msgspec import Struct
from msgspec.structs import replace

from companion.api.actions import Action, Lamp, Offer, Write
from companion.api.text import Text, _, join
from companion.api.widgets import Member, Widget
from companion.engine.view import TableView


class Finished(Struct, frozen=True):
    """A game whose chronicle can be taken home."""

    uid: str
    game: str
    version: str  # differs if the ending is played again, or a word is changed


class Page(Struct, frozen=True):
    """All that one phone is sent. It is made from that phone's own view, and nothing else."""

    view: TableView
    offers: tuple[Offer, ...] = ()
    write: Write | None = None
    picked: Action | None = None
    refusal: Text = ""  # of the last word written
    accepted: str = ""  # the id of the last tap whose word was taken, so that its draft can go
    seat_name: Text = ""
    lamp: Lamp = Lamp.OFF
    character: Member | None = None
    secret: Text = ""  # which the phone shows only at a touch
    rules: tuple[Text, ...] = ()
    can_pause: bool = False
    can_skip: bool = False
    is_watching: bool = False  # its offers are only ways to join in
    story: tuple[Widget, ...] = ()  # so far, for someone who is watching
    finished: Finished | None = None
    screen: str = ""  # a tap sends it back, so that a late one is known to be late


def for_the_whole_table(offer: Offer) -> Offer:
    """It says so, and needs a second tap."""
    return replace(offer, gesture="hold", note=join(" ", [_("For the whole table."), offer.note]))
