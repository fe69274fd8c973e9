"""A hand: three offers with pictures, drawn large beside the stations that hold them."""

from collections.abc import Sequence

from companion.api.actions import BUTTONS, Lamp, Offer
from companion.api.art import Picture
from companion.engine.view import Station
from companion.io.displays.pygame.boxes import columns, cut, rows
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters.controls import draw_knob
from companion.io.displays.pygame.painters.pictures import draw_picture
from companion.io.displays.pygame.painters.stations import badge_of, draw_badge, item_size
from companion.io.displays.pygame.painters.text import Part, write_stack
from companion.io.displays.pygame.ruler import SMALL, TALL, Ruler

LABEL_SIZE = 24
MOST_HOLDERS = 2
KNOB, PICTURE, WRAPS_AT = 40, 62, 165


def is_a_hand(ruler: Ruler, stations: Sequence[Station], width: int) -> bool:
    """Its offers have pictures, and it fits on a plate this wide."""
    offers = stations[0].offers
    if len(stations) > MOST_HOLDERS or len(offers) != 3 or not all(each.picture for each in offers):
        return False
    needed = _holders_width(ruler, stations) + sum(_offer_width(ruler, each) for each in offers)
    return needed + 3 * ruler.pad <= width


def hand_height(ruler: Ruler) -> int:
    return ruler.line(LABEL_SIZE) + ruler.line(SMALL) + ruler.pad + ruler.px(2)


def paint_hand(canvas: Canvas, stations: tuple[Station, ...]) -> None:
    ruler, theme, offers = canvas.ruler, canvas.theme, stations[0].offers
    is_waited_on = any(station.lamp is Lamp.TURN for station in stations)
    free = canvas.plate(canvas.rect, theme.accent if is_waited_on else None)
    holders = cut(free, "left", _holders_width(ruler, stations), ruler.pad)
    for station, row in zip(stations, rows(holders, [1] * len(stations)), strict=True):
        draw_badge(canvas, row, badge_of(station, BUTTONS, is_named=False))
    widths = [_offer_width(ruler, offer) for offer in offers]
    cells = columns(free, [1] * len(widths) if len(widths) * max(widths) <= free.width else widths)
    for offer, cell in zip(offers, cells, strict=True):
        if len(stations) == 1:  # or a click could not say whose press it is
            canvas.hotspots.append((cell.copy(), f"station:{stations[0].number}:{offer.button}"))
        draw_knob(canvas, cut(cell, "left", ruler.px(KNOB)), str(offer.button).upper(), LABEL_SIZE)
        draw_picture(canvas, offer.picture or Picture(), cut(cell, "left", ruler.px(PICTURE), 2))
        write_stack(canvas, cell, _parts(ruler, offer), align=0)


def _parts(ruler: Ruler, offer: Offer) -> list[Part]:
    label = Part(offer.label, LABEL_SIZE, "bold", ruler.theme.ink)
    return [label, Part(offer.note, SMALL, "body", ruler.theme.faint)]


def _offer_width(ruler: Ruler, offer: Offer) -> int:
    """With no note, its label may take both lines."""
    most = TALL if offer.note else ruler.px(WRAPS_AT)
    texts = (ruler.extent(each.text, most, each.size, each.voice) for each in _parts(ruler, offer))
    return ruler.px(KNOB) + ruler.px(PICTURE) + max(text.width for text in texts) + 4


def _holders_width(ruler: Ruler, stations: Sequence[Station]) -> int:
    badges = (item_size(ruler, badge_of(each, BUTTONS, is_named=False), TALL) for each in stations)
    return max(badge.width for badge in badges)
