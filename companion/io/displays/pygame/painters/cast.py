"""People as portraits that stand in the scenery, each over a name plate."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from companion.api.art import Colour, Picture
from companion.api.widgets import Member
from companion.io.displays.pygame.boxes import columns, cut, rows
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.pictures import draw_picture
from companion.io.displays.pygame.painters.roster import member_parts
from companion.io.displays.pygame.painters.text import stack_height, write_stack
from companion.io.displays.pygame.ruler import SMALL, TALL, Ruler
from companion.io.displays.pygame.tile import Tile

NAME_SIZE, MARK_HEIGHT = 27, 12
WIDEST, SMALLEST = 340, 72
MOST_IN_A_ROW = 4  # if there are two rows
OTHERS_SHARE = 0.82  # of the size of the one who is lit
SIZE_STEP = 12  # so that a portrait is not drawn afresh for each small change of room


class Face(NamedTuple):
    picture: Picture
    click: str  # the controls that a click on it presses


def cast_tiles(
    ruler: Ruler, members: Sequence[Member], free: Rect, clicks: Sequence[str] = ()
) -> list[Tile]:
    """Along the foot of `free`: in one row, in two, with words cut short, or not at all."""
    numbered = list(enumerate(members))
    if whole := _row(ruler, numbered, free, clicks):
        return whole
    if len(members) > MOST_IN_A_ROW:
        half, (upper, lower) = (len(members) + 1) // 2, rows(free, [1, 1], ruler.gap)
        back = _row(ruler, numbered[:half], upper, clicks)
        if back and (front := _row(ruler, numbered[half:], lower, clicks)):
            return back + front
    width = _plate_width(ruler, len(members), free) - ruler.pad
    return _row(ruler, [(n, _short(ruler, each, width)) for n, each in numbered], free, clicks)


def _plate_width(ruler: Ruler, count: int, free: Rect) -> int:
    return min(ruler.px(WIDEST), (free.width - ruler.gap * (count - 1)) // count)


def _row(
    ruler: Ruler, members: Sequence[tuple[int, Member]], free: Rect, clicks: Sequence[str]
) -> list[Tile]:
    count, width = len(members), _plate_width(ruler, len(members), free)
    free = free.inflate(count * (width + ruler.gap) - ruler.gap - free.width, 0)
    inside = width - ruler.pad
    texts = [text for _n, each in members for text in (each.name, each.note)]
    if not all(ruler.keeps_words_whole(text, inside, "bold") for text in texts):
        return []
    parts = (member_parts(ruler, each, NAME_SIZE) for _n, each in members)
    height = max(stack_height(ruler, each, inside) for each in parts) + ruler.pad
    height += ruler.px(MARK_HEIGHT) if any(each.marks for _n, each in members) else 0
    plates = columns(cut(free, "bottom", height), [1] * count, ruler.gap)
    largest = min(width, free.height) // ruler.px(SIZE_STEP) * ruler.px(SIZE_STEP)
    if largest < ruler.px(SMALLEST):
        return []
    tiles, someone_is_lit = [], any(each.lit for _n, each in members)
    for (n, member), plate in zip(members, plates, strict=True):
        side = round(largest * OTHERS_SHARE) if someone_is_lit and not member.lit else largest
        portrait = Rect(0, 0, side, side).move_to(midbottom=plate.midtop)
        face = Face(member.picture or Picture(), clicks[n] if clicks else "")
        tiles.append(Tile(f"portrait {n}", portrait, _paint_portrait, face))
        tiles.append(Tile(f"name {n}", plate, _paint_name, member))
    return tiles


def _short(ruler: Ruler, member: Member, width: int) -> Member:
    """One line of a player's own name, and its note only if that is one line too."""
    name = whole = ruler.say(member.name)
    for length in reversed(range(1, len(whole) if isinstance(member.name, str) else 0)):
        if ruler.extent(name, TALL, NAME_SIZE, "bold").width <= width:
            break
        name = f"{whole[:length].rstrip()}…"
    note_fits = ruler.extent(member.note, TALL, SMALL, "bold").width <= width
    return replace(member, name=name, note=member.note if note_fits else "")


def _paint_portrait(canvas: Canvas, face: Face) -> None:
    draw_picture(canvas, face.picture, canvas.rect)
    if face.click:
        canvas.hotspots.append((canvas.rect, face.click))


def _paint_name(canvas: Canvas, member: Member) -> None:
    ruler, theme = canvas.ruler, canvas.theme
    parts = member_parts(ruler, member, NAME_SIZE)
    if member.lit:
        parts = [part._replace(colour=theme.plate) for part in parts]
    canvas.plate(canvas.rect, fill=theme.accent if member.lit else None)
    free = canvas.rect.inflate(-ruler.pad, -ruler.pad)
    if member.marks:
        strip = cut(free, "bottom", ruler.px(MARK_HEIGHT))
        _draw_marks(canvas, strip, member.marks, theme.plate if member.lit else theme.alarm)
    write_stack(canvas, free, parts)


def _draw_marks(canvas: Canvas, strip: Rect, count: int, colour: Colour) -> None:
    pitch = min(canvas.px(12), strip.width / count)
    for n in range(count):
        left = strip.centerx + (n - count / 2) * pitch
        canvas.surface.fill(colour, (left, strip.top + 1, max(1, pitch / 2), strip.height - 1))
