"""A board fills the screen as its scenery. Each side has a top corner, with its cards."""

from collections.abc import Sequence

from pygame import Rect

from companion.api.widgets import Board, Card, Cards, Die, Figure, Gallery, Passage, Roster, Widget
from companion.io.displays.pygame.boxes import cut
from companion.io.displays.pygame.layout import cast, panels
from companion.io.displays.pygame.painters.cards import paint_small_card, small_card_height
from companion.io.displays.pygame.painters.figures import CAPTION, paint_figure
from companion.io.displays.pygame.painters.tallies import (
    Side,
    paint_tally,
    paint_tug_of_war,
    tally_height,
    tally_width,
)
from companion.io.displays.pygame.painters.text import caption_tile
from companion.io.displays.pygame.ruler import Ruler
from companion.io.displays.pygame.tile import Tile

REMINDER_SIDE, LEAST_FOR_A_ROPE = 150, 200
CORNER_WIDTHS = (345, 420)  # the first that is not too tall is taken, or else half the screen


def tiles(board: Board, others: Sequence[Widget], ruler: Ruler, free: Rect) -> list[Tile]:
    placed: list[Tile] = []
    cards: tuple[Card, ...] = ()
    rest = []
    for widget in others:
        if isinstance(widget, Cards):
            cards = widget.cards
            placed += caption_tile(ruler, widget.caption, free, "cards' caption")
        else:
            rest.append(widget)
    if not all(isinstance(widget, Passage | Die | Roster | Gallery) for widget in rest):
        return placed + _beside_a_list(board, rest, ruler, free)
    half = (free.width - ruler.gap) // 2
    widths = [(ruler.px(each), ruler.px(each)) for each in CORNER_WIDTHS]
    if not cards and not any(side.summary or side.detail for side in board.sides):
        widths = [(tally_width(ruler, board.sides[0]), tally_width(ruler, board.sides[1]))]
    for ours, theirs in (*widths, (half, half)):
        left = _corner(board, 0, cards, ruler, cut(free.copy(), "left", min(half, ours)))
        right = _corner(board, 1, cards, ruler, cut(free.copy(), "right", min(half, theirs)))
        bottom = max(tile.rect.bottom for tile in left + right)
        if bottom <= free.bottom - (free.height // 2 if rest else 0):
            break
    placed += left + right + _tug_of_war(board, ruler, left[0].rect, right[0].rect)
    cut(free, "top", bottom - free.top, ruler.gap)
    return placed + _subject(rest, ruler, free)


def _subject(shown: list[Widget], ruler: Ruler, free: Rect) -> list[Tile]:
    match shown:
        case [Gallery(exhibits=(_, _), shown_in="frames") as pair]:
            return _on_either_side(pair, ruler, free)
        case [focus, Roster(portraits=True) as speaker]:
            if beside := cast.tiles(speaker, [focus], ruler, free.copy()):
                return beside
    return panels.tiles(shown, ruler, free, has_scenery=True)


def _on_either_side(pair: Gallery, ruler: Ruler, free: Rect) -> list[Tile]:
    """They are only reminders, so they are left out where there is no room."""
    name = ruler.line(CAPTION)
    side = min(free.height - name, ruler.px(REMINDER_SIDE))
    if side < ruler.px(REMINDER_SIDE) // 2:
        return []
    widest = max(
        ruler.extent(each.name, free.width, CAPTION, "title").width for each in pair.exhibits
    )
    square = Rect(0, free.top, max(side, widest + 3 * ruler.pad), side + name)
    places = square.move_to(left=free.left), square.move_to(right=free.right)
    return [
        Tile(f"reminder {n}", place, paint_figure, Figure(exhibit.picture, exhibit.name))
        for n, (exhibit, place) in enumerate(zip(pair.exhibits, places, strict=True))
    ]


def _tug_of_war(board: Board, ruler: Ruler, left: Rect, right: Rect) -> list[Tile]:
    ours, theirs = (side.strength for side in board.sides)
    between = Rect(left.topright, (right.left - left.right, left.height)).inflate(-2 * ruler.gap, 0)
    if ours is None or theirs is None or between.width < ruler.px(LEAST_FOR_A_ROPE):
        return []
    return [Tile("tug of war", between, paint_tug_of_war, (ours, theirs))]


def _beside_a_list(board: Board, rest: list[Widget], ruler: Ruler, free: Rect) -> list[Tile]:
    column = cut(free, "right", min(ruler.px(CORNER_WIDTHS[0]), free.width * 2 // 5), ruler.gap)
    placed = _corner(board, 0, (), ruler, column) + _corner(board, 1, (), ruler, column)
    return placed + panels.tiles(rest, ruler, free, has_scenery=True)


def _corner(
    board: Board, number: int, cards: Sequence[Card], ruler: Ruler, column: Rect
) -> list[Tile]:
    """It is cut from the top of `column`."""
    side, gap = Side(board.sides[number], number), ruler.gap // 2
    place = cut(column, "top", tally_height(ruler, side, column.width), gap)
    placed = [Tile(f"tally {number}", place, paint_tally, side)]
    for n, card in enumerate(cards):
        if (card.side or 0) == number:
            place = cut(column, "top", small_card_height(ruler, card, column.width), gap)
            placed.append(Tile(f"small card {n + 1}", place, paint_small_card, card))
    return placed
