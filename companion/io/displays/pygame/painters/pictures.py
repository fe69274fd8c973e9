"""Draws a game's picture in a tile."""

from pygame import Rect

from companion.api.art import Picture
from companion.io.displays.pygame.canvas import Canvas
from companion.io.displays.pygame.motion import AT_REST, draw_within, next_frame_in, pose_at, posed
from companion.io.displays.pygame.rasters import Wanted, rasters


def draw_picture(canvas: Canvas, picture: Picture, rect: Rect, moves: bool = False) -> None:
    rect = rect.clip(canvas.rect)
    if not rect or not canvas.draws:
        return
    wanted = Wanted(picture, rect.size)
    if not canvas.is_live:
        sprites = rasters().make(wanted)
    elif (kept := rasters().kept(wanted)) is not None:
        sprites = kept
    else:
        canvas.missing.append(wanted)
        sprites = rasters().stand_in(wanted)
    age = canvas.age if moves and canvas.settings.animation else AT_REST
    surface = canvas.surface.subsurface(rect)
    images = [posed(sprite, pose_at(sprite.motion, age)) for sprite in sprites]
    draw_within([surface.get_rect()], images, surface)
    for sprite in sprites:
        canvas.repaint_in = min(canvas.repaint_in, next_frame_in(sprite.motion, age))
