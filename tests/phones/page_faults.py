"""What can be wrong with a page that a browser has drawn."""

import re

BROKEN_WORDS = r"""[...document.querySelectorAll("#app *")].flatMap((each) => [...each.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE)
    .flatMap((node) => [...node.data.matchAll(/[\p{L}']+/gu)].filter((word) => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return range.getClientRects().length > 1;
    })).map((word) => word[0])"""
PLACES = """Object.fromEntries([...document.querySelectorAll("button:enabled, .button, #word")]
    .filter((each) => !each.closest(".ideas"))
    .map((each) => {
        const { left, top } = each.getBoundingClientRect();
        const name = each.dataset.value ?? (each.id || each.textContent);
        return [name, [Math.round(left), Math.round(top)]];
    }))"""
OUT_OF_SIGHT = """(lines) => {
    const dock = document.querySelector(".dock");
    const floor = getComputedStyle(dock).visibility === "hidden"
        ? innerHeight : dock.getBoundingClientRect().top + 8;
    const notes = [...document.querySelectorAll(".Notes p")]
        .filter((each) => lines.includes(each.textContent));
    const first = document.querySelector(".said button") ?? document.querySelector("#word")
        ?? document.querySelector(".list button:enabled");
    const wanted = [document.querySelector("h1"), first, ...notes.slice(0, lines.length)];
    const hidden = wanted.filter((each) => each?.getBoundingClientRect().bottom > floor);
    const docked = [...dock.querySelectorAll("button")];
    return [...hidden, ...docked.filter((each) => each.getBoundingClientRect().top < 0)]
        .map((each) => each.textContent || each.id);
}"""
OF_THE_BUTTONS = re.compile(r"\b(press(es|ed)?|buttons?|stations?|[Hh]old [ABC]|[BC] (is|to))\b")


class Watch:
    """Looks at one phone again and again, and gathers its faults."""

    def __init__(self, phone):
        self.phone, self.faults, self.screens = phone, set(), set()
        self._screen, self._places = "", {}

    def look(self, step, must_see=()):
        page, tab = self.phone.catch_up(), self.phone.tab
        places, before = tab.evaluate(PLACES), self._places if page.screen == self._screen else {}
        self._screen, self._places = page.screen, places
        self.screens.add(step)
        moved = [name for name, place in places.items() if before.get(name, place) != place]
        self.faults |= {f"{step}: {name} moved" for name in moved}
        hidden = tab.evaluate(OUT_OF_SIGHT, [str(each) for each in must_see if each])
        self.faults |= {f"{step}: {name} is out of sight" for name in hidden}
        if said := OF_THE_BUTTONS.search(" ".join([tab.inner_text("body"), *map(str, page.rules)])):
            self.faults.add(f"{step}: it says {said[0]}")
