"""What can be pressed. Stations that are offered the same things share one plate."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from companion.api.actions import BUTTONS, Button, Lamp, Offer
from companion.api.art import mix
from companion.api.text import Text, _, join
from companion.engine.view import ARROWS, Station
from companion.io.displays.plain_text import label_of_any_tap
from companion.io.displays.pygame.boxes import Size, around, cut, flow
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.painters import controls
from companion.io.displays.pygame.ruler import SMALL, Ruler, Voice


class Group(NamedTuple):
    stations: tuple[Station, ...]
    hold_seconds: float
    is_everyone: bool = False
    is_named: bool = True  # on a flat screen, a plate faces its own seat and is brief


class Badge(NamedTuple):
    """A station's lamp and name, and the keys that stand in for some of its buttons."""

    station: Station
    label: Text
    keys: tuple[Button, ...]


class Press(NamedTuple):
    buttons: tuple[Button, ...]
    label: Text
    is_hold: bool = False
    keys: tuple[Button, ...] = ()


Item = Badge | Press


def group_size(ruler: Ruler, group: Group, most: int) -> Size:
    """Of its plate, which may be `most` wide."""
    taken = around([place for _item, place in _placed(ruler, group, most)])
    return Size(taken.width + 2 * ruler.pad, taken.height + ruler.pad)


def paint_group(canvas: Canvas, group: Group) -> None:
    if not any(station.holding for station in group.stations):
        _plate(canvas, group)
        return
    if "plate" in canvas.stills:
        canvas.surface.blit(canvas.stills["plate"])
    else:
        _plate(canvas, group)
        canvas.stills["plate"] = canvas.surface.copy()
    bar = cut(canvas.rect.inflate(-canvas.ruler.pad, 0), "bottom", canvas.px(6))
    bar.width = round(bar.width * canvas.progress(group.hold_seconds))
    canvas.surface.fill(canvas.theme.ink, bar)


def _plate(canvas: Canvas, group: Group) -> None:
    is_waited_on = any(station.lamp is Lamp.TURN for station in group.stations)
    inside = canvas.plate(canvas.rect, canvas.theme.accent if is_waited_on else None)
    for item, place in _placed(canvas.ruler, group, canvas.rect.width):
        place = place.move(inside.topleft)
        match item:
            case Badge():
                draw_badge(canvas, place, item)
            case Press():
                _press(canvas, place, item, group)


def badge_of(station: Station, keys: tuple[Button, ...], is_named: bool = True) -> Badge:
    label = join(" · ", [str(station.number), station.name if is_named else ""])
    return Badge(station, label, keys if station.keys else ())


def item_size(ruler: Ruler, item: Item, most: int) -> Size:
    icons, side = len(item.keys), _icon_side(ruler)
    if isinstance(item, Press):
        icons += len(item.buttons)
    elif isinstance(item, Badge):
        icons += 1  # its lamp
    taken = icons * side + ruler.px(4)
    voice: Voice = "body" if isinstance(item, Press) else "bold"
    across, down = ruler.extent(item.label, most - taken, SMALL, voice)
    return Size(taken + across, max(side, down))


def draw_badge(canvas: Canvas, place: Rect, badge: Badge) -> None:
    side = _icon_side(canvas.ruler)
    controls.draw_lamp(canvas, cut(place, "left", side), badge.station.lamp)
    for button in reversed(badge.keys):
        _key(canvas, cut(place, "right", side), badge.station, button)
    canvas.text(badge.label, place, SMALL, canvas.theme.accent, "bold", align=0)


def _placed(ruler: Ruler, group: Group, most: int) -> list[tuple[Item, Rect]]:
    items, width = _items(group), most - 2 * ruler.pad
    sizes = [item_size(ruler, item, width) for item in items]
    lines = flow(sizes, width, ruler.px(10), 1)
    who = len([item for item in items if not isinstance(item, Press)])
    names, presses = (flow(some, width, ruler.px(10), 1) for some in (sizes[:who], sizes[who:]))
    if len(names) + len(presses) == len(lines):  # the buttons can have a line of their own
        below = around(names[-1]).bottom + 1
        lines = names + [[place.move(0, below) for place in line] for line in presses]
    return list(zip(items, (place for line in lines for place in line), strict=True))


def _icon_side(ruler: Ruler) -> int:
    return ruler.line(SMALL) + ruler.px(1)


def _items(group: Group) -> list[Item]:
    stations, first = group.stations, group.stations[0]
    offers = first.offers
    if not group.is_named:
        offers = tuple(replace(each, label=each.short_label or each.label) for each in offers)
    presses = _presses(offers)
    offered = tuple(each for each in BUTTONS if any(each in press.buttons for press in presses))
    is_anyones = group.is_everyone and not first.seat and first.lamp is Lamp.OFF
    if first.keys and is_anyones and len({station.lamp for station in stations}) == 1:
        return [Badge(replace(first, keys=ARROWS), _("Anyone"), offered), *presses]
    if len(stations) == 1 and first.keys:  # each key can then stand beside its own label
        taps = {button for press in presses if not press.is_hold for button in press.buttons}
        presses = [
            press
            if press.is_hold and press.buttons[0] in taps
            else press._replace(keys=press.buttons)
            for press in presses
        ]
        offered = ()
    alike = len({station.lamp for station in stations}) == 1
    if group.is_everyone and len(stations) > 1 and alike and not any(s.keys for s in stations):
        return [Badge(first, _("Anyone"), ()), *presses]
    is_named = group.is_named and len(stations) == 1 and first.lamp is not Lamp.OFF
    return [*(badge_of(station, offered, is_named) for station in stations), *presses]


def _presses(offers: Sequence[Offer]) -> list[Press]:
    presses = []
    if label := label_of_any_tap(offers):
        presses.append(Press(BUTTONS, label))
        offers = [offer for offer in offers if offer.gesture == "hold"]
    for offer in sorted(offers, key=lambda each: (each.gesture == "hold", each.button)):
        if offer.button and offer.gesture == "hold":
            presses.append(Press((offer.button,), _("Hold: {hold}", hold=offer.label), True))
        elif offer.button:
            presses.append(Press((offer.button,), offer.label))
    return presses


def _press(canvas: Canvas, place: Rect, press: Press, group: Group) -> None:
    theme, stations, first = canvas.theme, group.stations, group.stations[0]
    side = _icon_side(canvas.ruler)
    if press.is_hold and any(station.holding in press.buttons for station in stations):
        canvas.surface.fill(mix(theme.plate, theme.accent, 0.25), place)
    is_clickable = len(stations) == 1 or not first.seat or all(o.turns_page for o in first.offers)
    draw_knob = controls.draw_hold_knob if press.is_hold else controls.draw_knob
    for button in press.buttons:
        draw_knob(canvas, knob := cut(place, "left", side), button.upper(), SMALL)
        if is_clickable:  # or a click could not say whose press it is
            canvas.hotspots.append((knob, f"station:{first.number}:{button}"))
    for button in press.keys:
        _key(canvas, cut(place, "left", side), first, button)
    if is_clickable:
        canvas.hotspots.append((place.copy(), f"station:{first.number}:{press.buttons[0]}"))
    cut(place, "left", canvas.px(4))
    canvas.text(press.label, place, SMALL, align=0)


def _key(canvas: Canvas, rect: Rect, station: Station, button: Button) -> None:
    controls.draw_key(canvas, rect, station.keys[BUTTONS.index(button)])
    canvas.hotspots.append((rect, f"station:{station.number}:{button}"))
