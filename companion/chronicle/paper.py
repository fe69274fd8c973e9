"""The PDF: one or two pages on white, however long the game was."""

from collections.abc import Sequence
from concurrent.futures import Future
from io import BytesIO

from msgspec.structs import replace
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from companion.api.art import BLACK, WHITE, mix, to_svg
from companion.api.theme import Colour, Theme
from companion.chronicle.contents import Contents, ranked, shortened
from companion.chronicle.layout import Layout
from companion.chronicle.marks import Art, Block, Frame, Words, stacked
from companion.chronicle.paper_text import write_words
from companion.chronicle.raster import PAINTERS, rasterised

rl_config.useA85 = False  # writing pictures as text took half of the time

# In points. Everything stays within the height of US Letter too.
PAGE_WIDTH, PAGE_HEIGHT = A4
WIDTH, HEIGHT, EM = 500, 740, 10.0
LEFT, TOP = (PAGE_WIDTH - WIDTH) / 2, 42
COVER_HEIGHT = 185
SMALLEST_TO_SAVE_A_PAGE = 9
PIXELS_A_POINT = 3
MOST_PAGES, MOST_EPISODES, FEWEST_EPISODES, MOST_SENTENCES = 2, 16, 5, 6


def write_pdf(contents: Contents, own_font: str) -> bytes:
    theme = _on_white(contents.game.theme)
    credit = Layout(contents, theme, WIDTH, EM, own_font).credit()
    file = BytesIO()
    canvas = Canvas(file, A4, invariant=True, lang=contents.language.code)
    canvas.setTitle(contents.title)
    canvas.setAuthor("Table Companion")
    canvas.setSubject(contents.date)
    pages = _fitted_pages(contents, theme, own_font)
    arts = (mark for page in pages for mark in page.marks if isinstance(mark, Art))
    jpegs = {art: _begin_jpeg(art, theme.plate) for art in arts}
    for page in pages:
        canvas.translate(LEFT, PAGE_HEIGHT - TOP)
        for mark in (*page.marks, *credit.moved(0, HEIGHT + EM / 2).marks):
            match mark:
                case Words():
                    write_words(canvas, mark)
                case Art():
                    _draw_art(canvas, mark, jpegs[mark].result())
                case Frame(x, y, width, height, colour, thickness):
                    canvas.setStrokeColor([part / 255 for part in colour])
                    canvas.setLineWidth(thickness)
                    canvas.rect(x, -y - height, width, height)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _on_white(theme: Theme) -> Theme:
    """The plate stays, since the pictures were drawn to stand on it."""
    is_dark = sum(theme.ground) < sum(theme.ink)
    accent = mix(theme.accent, BLACK, 0.5) if is_dark else theme.accent
    return replace(theme, ground=WHITE, ink=(24, 22, 28), faint=(88, 84, 92), accent=accent)


def _fitted_pages(contents: Contents, theme: Theme, own_font: str) -> list[Block]:
    """The lesser episodes go first, and only then does the type get smaller."""
    em = EM
    while True:
        pages = _filled_pages(contents, Layout(contents, theme, WIDTH, em, own_font), em)
        barely_spills = len(pages) > 1 and pages[-1].height < HEIGHT / 6
        if _fit(pages) and not (barely_spills and em > SMALLEST_TO_SAVE_A_PAGE):
            return pages
        em *= 0.92


def _filled_pages(contents: Contents, layout: Layout, em: float) -> list[Block]:
    """With the greatest few episodes, and then each of the others for which there is room."""
    head, closing = layout.head(), layout.closing()
    if picture := contents.story.picture:
        head.insert(0, Block(COVER_HEIGHT, (Art(0, 0, WIDTH, COVER_HEIGHT, picture, em * 0.4),)))
    episodes = contents.tale.episodes
    kept: dict[int, Block] = {}

    def pages_with(blocks: dict[int, Block]) -> list[Block]:
        return _paged([*head, *(blocks[at] for at in sorted(blocks)), *closing], em * 1.1)

    for at in ranked(episodes)[:MOST_EPISODES]:
        more = kept | {at: layout.episode(shortened(episodes[at], MOST_SENTENCES))}
        if len(more) <= FEWEST_EPISODES or _fit(pages_with(more)):
            kept = more
    return pages_with(kept)


def _fit(pages: Sequence[Block]) -> bool:
    return len(pages) <= MOST_PAGES and all(page.height <= HEIGHT for page in pages)


def _paged(blocks: Sequence[Block], gap: float) -> list[Block]:
    pages = [Block()]
    for block in blocks:
        if pages[-1].height + gap + block.height > HEIGHT:
            pages.append(Block())
        pages[-1] = stacked([pages[-1], block], gap)
    return pages


def _begin_jpeg(art: Art, behind: Colour) -> Future[bytes]:
    width, height = round(art.width * PIXELS_A_POINT), round(art.height * PIXELS_A_POINT)
    svg = to_svg(art.picture, width, height)

    def paint() -> bytes:
        jpeg = BytesIO()
        rasterised(svg, width, height, behind).save(jpeg, "JPEG", quality=90, subsampling=0)
        return jpeg.getvalue()

    return PAINTERS.submit(paint)


def _draw_art(canvas: Canvas, art: Art, jpeg: bytes) -> None:
    box = (art.x, -art.y - art.height, art.width, art.height)
    outline = canvas.beginPath()
    outline.roundRect(*box, art.radius)
    canvas.saveState()
    canvas.clipPath(outline, stroke=0)
    canvas.drawImage(ImageReader(BytesIO(jpeg)), *box)
    canvas.restoreState()
