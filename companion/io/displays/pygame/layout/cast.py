"""A cast stands in the scenery, with what is happening above it and any words beside it."""

from collections.abc import Sequence

from pygame import Rect

from companion.api.text import Text
from companion.api.widgets import Choices, Die, Member, Roster, Widget, WordEntry, WordList
from companion.io.displays.pygame.boxes import cut
from companion.io.displays.pygame.layout import panels
from companion.io.displays.pygame.painters.cast import cast_tiles
from companion.io.displays.pygame.painters.lists import presses_to_reach
from companion.io.displays.pygame.painters.text import caption_tile
from companion.io.displays.pygame.ruler import Ruler
from companion.io.displays.pygame.tile import Tile

WORDS_SHARE, ALONE_SHARE = 0.23, 0.31  # of the width
FOCUS_WIDTHS = (660, 940)  # the first that leaves the portraits room is taken


def tiles(roster: Roster, others: Sequence[Widget], ruler: Ruler, free: Rect) -> list[Tile]:
    """There are none if it does not fit so."""
    placed = _words(others, ruler, free)
    lit = [member for member in roster.members if member.lit]
    match [each for each in others if not isinstance(each, WordList)]:
        case []:
            cast = _under_a_title(roster.title, roster.members, ruler, free)
        case [focus] if len(lit) == 1 or (lit and isinstance(focus, WordEntry | Choices | Die)):
            cast = _alone(lit, focus, ruler, free)
        case [focus] if len(roster.members) == 1:
            cast = _alone(roster.members, focus, ruler, free)
        case [focus]:
            cast = _under(focus, roster.members, ruler, free)
        case _:
            cast = []
    return placed + cast if cast else []


def choice_tiles(shown: Sequence[Widget], ruler: Ruler, free: Rect) -> list[Tile]:
    """A list whose items have pictures is a row of them, with the cursor's lit."""
    if not shown or not isinstance(choices := shown[0], Choices) or not choices.pictures:
        return []
    placed = _words(shown, ruler, free)
    row = [
        Member(item, lit=n == choices.cursor, picture=picture)
        for n, (item, picture) in enumerate(zip(choices.items, choices.pictures, strict=True))
    ]
    clicks = [presses_to_reach(n, choices.cursor) for n in range(len(row))]
    cast = _under_a_title(choices.note, row, ruler, free, clicks)
    return placed + cast if cast else []


def _words(shown: Sequence[Widget], ruler: Ruler, free: Rect) -> list[Tile]:
    for widget in shown:
        if isinstance(widget, WordList) and free.height > free.width:
            return panels.fill(widget, ruler, cut(free, "top", free.height // 6, ruler.gap))
        if isinstance(widget, WordList):
            column = cut(free, "right", round(free.width * WORDS_SHARE), 2 * ruler.gap)
            return panels.fill(widget, ruler, column)
    return []


def _under_a_title(
    title: Text, members: Sequence[Member], ruler: Ruler, free: Rect, clicks: Sequence[str] = ()
) -> list[Tile]:
    heading = caption_tile(ruler, title, free, "cast's title", edge="top")
    cast = cast_tiles(ruler, members, free, clicks)
    return heading + cast if cast else []


def _alone(members: Sequence[Member], focus: Widget, ruler: Ruler, free: Rect) -> list[Tile]:
    """One is at work, and is large, with the work beside them."""
    cast = cast_tiles(ruler, members, cut(free, "left", round(free.width * ALONE_SHARE), ruler.gap))
    if isinstance(focus, Die):
        return cast + panels.fill(focus, ruler, free) if cast else []
    if isinstance(focus, WordEntry | Choices):
        panels.narrow(focus, ruler, free)
    return cast + panels.fitted(focus, ruler, free, "bottom") if cast else []


def _under(focus: Widget, members: Sequence[Member], ruler: Ruler, free: Rect) -> list[Tile]:
    for width in FOCUS_WIDTHS:
        below, above = free.copy(), free.copy()
        above.width = min(above.width, ruler.px(width))
        wanted = panels.height_of(focus, ruler, above.width)
        above.height = min(wanted, free.height * 2 // 5)
        cut(below, "top", above.height, ruler.gap)
        if (cast := cast_tiles(ruler, members, below)) and above.height == wanted:
            break
    if not cast or above.height < panels.least_height_of(focus, ruler, above.width):
        return []
    return cast + panels.fill(focus, ruler, above)
