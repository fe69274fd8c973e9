"""The manual's picture of five phones."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from tests.phones.browser import BY_NAME, SIZES, BrowserPhone, chromium
from tests.phones.phone_party import PhoneParty
from tools.phone_gallery import photograph

OUTPUT = Path(__file__).parents[1] / "docs/pictures/phones.jpg"
WIDTH, MARGIN, CASE = 390, 20, 8


def screens(browser, folder):
    def shot(phone):
        phone.catch_up()
        phone.tab.evaluate("document.activeElement.blur()")
        return Image.open(BytesIO(photograph(phone, WIDTH)))

    with PhoneParty(folder, BY_NAME) as party:
        player, gm = BrowserPhone(party, browser), BrowserPhone(party, browser)
        party.to_muster([player, *(party.phone() for _each in range(3)), gm])
        for label, tower in (("+", "Sky"), ("+", "Sky"), ("\N{MINUS SIGN}", "Ocean")):
            player.tap(label, tower)
        armies = shot(player)
        player.tap("\N{MINUS SIGN}", "Ocean")
        party.play_on(until=lambda: party.flow.step == "cards")
        player.tap("Stand Fast!")
        hand = shot(player)
        party.play_on(until=lambda: party.flow.step == "tellings" and party.flow.spotlight == 3)
        awards = shot(gm)
        party.play_on()
        party.wait(15)
        chronicle = shot(player)
    with PhoneParty(Path(folder) / "band", BY_NAME) as party:
        writer, *others = party.to_creation(
            [BrowserPhone(party, browser), party.phone(), party.phone()]
        )
        for other, words in zip(others, (("Odo", "anvil"), ("Hesk", "stubborn")), strict=True):
            for word in words:
                other.write(word)
        writer.write("Valka")
        writer.catch_up()
        writer.tab.fill("#word", "smoulder")
        return [hand, armies, awards, shot(writer), chronicle]


def main():
    with chromium() as browser, TemporaryDirectory() as folder:
        shots = screens(browser, folder)
    height, step = SIZES[WIDTH], WIDTH + 2 * MARGIN
    sheet = Image.new("RGB", (step * len(shots), height + 2 * MARGIN), "white")
    for number, shot in enumerate(shots):
        left = step * number + MARGIN
        case = (left - CASE, MARGIN - CASE, left + WIDTH + CASE, MARGIN + height + CASE)
        ImageDraw.Draw(sheet).rounded_rectangle(case, 2 * CASE, "#202028")
        sheet.paste(shot, (left, MARGIN))
    sheet.save(OUTPUT, quality=82)


if __name__ == "__main__":
    main()
