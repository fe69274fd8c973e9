"""The card: one tall picture to share, in the game's own colours."""

from io import BytesIO

from msgspec.structs import replace
from PIL import Image, ImageDraw

from companion.api.art import to_svg
from companion.api.chronicle import Episode
from companion.api.theme import Colour
from companion.chronicle.contents import COVER, Contents, greatest, shortened
from companion.chronicle.layout import Layout
from companion.chronicle.lettering import font, run_width, runs_of
from companion.chronicle.marks import Art, Block, Frame, Words, stacked
from companion.chronicle.raster import PAINTERS, rasterised
from companion.typography import shaping
from companion.typography.runs import Run

WIDTH, MARGIN, EM = 1080, 60, 34
MOST_EPISODES, MOST_SENTENCES, BRIEF_LETTERS = 5, 3, 215
MOST_CHAPTERS = 12  # of a game that has only a log
SMOOTHING = 4  # Pillow's shapes have hard edges, so corners are drawn larger and reduced


def write_card(contents: Contents, own_font: str) -> bytes:
    theme = contents.game.theme
    layout = Layout(contents, theme, WIDTH - 2 * MARGIN, EM, own_font)
    told = greatest(contents.tale.episodes, MOST_EPISODES if contents.story.tale else MOST_CHAPTERS)
    episodes = [layout.episode(_in_brief(each, contents)) for each in told]
    column = stacked([*layout.head(), *episodes, *layout.closing(), layout.credit()], EM * 1.1)
    cover = Block(MARGIN / 3)
    if picture := contents.story.picture:
        cover = Block(WIDTH * COVER, (Art(0, 0, WIDTH, WIDTH * COVER, picture, 0),))
    whole = stacked([cover, column.moved(MARGIN, 0)], EM * 1.2)

    pictures = {
        art: PAINTERS.submit(_drawn, art, to_svg(art.picture, *_size(art)), theme.plate)
        for art in whole.marks
        if isinstance(art, Art)
    }
    image = Image.new("RGB", (WIDTH, round(whole.height + MARGIN * 0.8)), theme.ground)
    for mark in whole.marks:
        match mark:
            case Words():
                _write(image, mark)
            case Frame(x, y, width, height, colour, thickness):
                line = max(1, round(thickness))
                box = (x, y, x + width, y + max(height, line - 1))
                ImageDraw.Draw(image).rectangle(box, outline=colour, width=line)
    for art, drawing in pictures.items():
        pixels, mask = drawing.result()
        image.paste(pixels, (round(art.x), round(art.y)), mask)
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _in_brief(episode: Episode, contents: Contents) -> Episode:
    """Its first note, and as many of its greatest sentences as make a short paragraph."""
    for count in range(MOST_SENTENCES, 0, -1):
        brief = shortened(episode, count)
        if len(contents.paragraph(brief.sentences)) <= BRIEF_LETTERS:
            break
    return replace(brief, notes=episode.notes[:1])


def _write(image: Image.Image, words: Words) -> None:
    style, draw = words.style, ImageDraw.Draw(image)
    runs = runs_of(words.text, style.face, style.italic)
    x, y = words.x, round(words.y)
    if words.centred:
        x -= sum(_width(run, style.size) for run in runs) / 2
    for run in runs:
        if run.needs_shaping:
            letters, left, top = shaping.draw(run, style.size, style.colour)
            image.paste(letters, (round(x) + left, y + top), letters)
        else:
            draw.text((x, y), run.text, style.colour, font(run.file, style.size), "ls")
        x += _width(run, style.size)


def _width(run: Run, size: float) -> float:
    """Small type is hinted, which changes its width."""
    return run_width(run, size) if run.needs_shaping else font(run.file, size).getlength(run.text)


def _size(art: Art) -> tuple[int, int]:
    return round(art.width), round(art.height)


def _drawn(art: Art, svg: str, behind: Colour) -> tuple[Image.Image, Image.Image | None]:
    """With the mask that rounds its corners."""
    width, height = _size(art)
    pixels = rasterised(svg, width, height, behind)
    if not art.radius:
        return pixels, None
    mask = Image.new("L", (width * SMOOTHING, height * SMOOTHING))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), art.radius * SMOOTHING, fill=255)
    return pixels, mask.reduce(SMOOTHING)
