"""Draws a name and a line in each script on each output, under Chromium's: build/scripts.png."""

import html
import shutil
import subprocess
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright
from reportlab.pdfgen.canvas import Canvas

from companion.api import ENGLISH, _
from companion.api.art import BLACK, WHITE
from companion.chronicle import card, paper_text
from companion.chronicle.lettering import Style
from companion.chronicle.marks import Words
from companion.io.displays.oled.sheet import Sheet
from companion.io.displays.pygame import lettering
from companion.typography.fonts import Face, file_of
from companion.typography.runs import runs

SAMPLES = {
    "Arabic": ("سمير", "لا تنسوا الجسر، يا أصدقاء (3 أيام)!"),
    "Hebrew": ("שמעון", "הגשר, הנהר, והבית (12 ימים)."),
    "Devanagari": ("लक्ष्मी", "किसी ने शक्ति का द्वार खोला।"),
    "Thai": ("น้ำฝน", "ที่นี่มีผู้กล้าอยู่"),
    "Chinese": ("李小龙", "山那边，就是家。"),  # noqa: RUF001
    "Japanese": ("さくら", "「橋を守れ」とドワーフ。"),
    "Korean": ("김민준", "다리를 지켜라, 친구여."),
    "Emoji": ("Glóin 🍺", "Home 👩🏽‍🚒 🇩🇪 ❤️ again"),
}
FACE, SIZE, WIDTH, HEIGHT, BASELINE = Face("PT Sans", 400), 26, 640, 52, 36


def lines_in(script):
    name, line = SAMPLES[script]
    return ENGLISH.say(_("{name}: add a Trait", name=name)), line


def on_the_screen(text):
    surface = pygame.Surface((WIDTH, HEIGHT))
    surface.fill(WHITE)
    letters = lettering.rendered(text, FACE, SIZE, BLACK)
    surface.blit(letters, letters.get_rect(left=4, centery=HEIGHT // 2))
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def on_the_oled(text):
    sheet = Sheet((WIDTH // 2, HEIGHT // 2), "")
    sheet.write(text, 11, 8, 2)
    return ImageOps.invert(sheet.image.convert("L")).resize((WIDTH, HEIGHT), 0).convert("RGB")


def on_the_card(text):
    image = Image.new("RGB", (WIDTH, HEIGHT), WHITE)
    card._write(image, Words(4, BASELINE, text, Style(FACE, SIZE, BLACK), centred=False))
    return image


def in_the_pdf(text):
    canvas = Canvas(None, (WIDTH, HEIGHT))
    canvas.translate(0, HEIGHT)
    paper_text.write_words(canvas, Words(4, BASELINE, text, Style(FACE, SIZE, BLACK), False))
    png = subprocess.check_output(["pdftoppm", "-png", "-r", "72"], input=canvas.getpdfdata())
    return Image.open(BytesIO(png)).convert("RGB")


OUTPUTS = (on_the_screen, on_the_card, in_the_pdf, on_the_oled)


def in_chromium(page, text):
    """With the fonts that the box chose, and all else left to the browser."""
    files = list(dict.fromkeys([file_of(FACE), *(run.file for run in runs(text, FACE))]))
    faces = "".join(
        f"@font-face {{ font-family: f{n}; src: url('{Path(file).as_uri()}') }}"
        for n, file in enumerate(files)
    )
    families = ", ".join(f"f{n}" for n in range(len(files)))
    style = f"font: {SIZE}px/{HEIGHT}px {families}; margin: 0 4px; text-align: left"
    with TemporaryDirectory() as folder:
        file = Path(folder, "line.html")
        body = f'<body style="{style}; unicode-bidi: plaintext">{html.escape(text)}'
        file.write_text(f'<meta charset="utf-8"><style>{faces}</style>{body}', encoding="utf-8")
        page.goto(file.as_uri())
        page.evaluate("document.fonts.ready")
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def main():
    texts = [text for script in SAMPLES for text in lines_in(script)]
    rows = 1 + len(OUTPUTS)
    sheet = Image.new("RGB", (4 * WIDTH, len(texts) // 4 * (rows * HEIGHT + 8)), "grey")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        for n, text in enumerate(texts):
            down, across = divmod(n, 4)
            pictures = [in_chromium(page, text), *(output(text) for output in OUTPUTS)]
            for row, picture in enumerate(pictures):
                sheet.paste(picture, (across * WIDTH, down * (rows * HEIGHT + 8) + row * HEIGHT))
    Path("build").mkdir(exist_ok=True)
    sheet.save("build/scripts.png")


if __name__ == "__main__":
    main()
