"""The check that a game's screens fit every display, from its posters to its last step."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.api.art import to_svg
from companion.api.game import AnyGame
from companion.api.table import SCREEN
from companion.api.testing import fit
from companion.api.testing.random_play import playthroughs, sample
from companion.api.testing.translations import own_languages
from companion.api.text import ENGLISH, language
from companion.app.box import Box
from companion.buttons.button_map import ButtonMap, Learned
from companion.engine.archive import Archive
from companion.engine.games import Games
from companion.engine.seating import VISITOR
from companion.engine.view import TableView
from companion.engine.viewing import help_for
from companion.io.audio.narration import narration
from companion.io.clocks import VirtualClock
from companion.io.displays.pygame.stage import Stage
from companion.io.machine import Machine
from companion.phones.site.art import SHAPES, Art
from companion.phones.site.encoding import Encoder
from companion.screens.dialogs import Help
from companion.screens.idle import POSTER_SECONDS
from companion.screens.lists import MoveCursor
from companion.screens.lobby import GameList
from companion.screens.play import Play
from companion.screens.questions import QuestionScreen
from companion.screens.seating import Seating
from companion.screens.services import Services
from companion.screens.stack import ScreenStack
from companion.settings.live import LiveSettings
from companion.settings.sections import ScreenSettings

MOST_NEW_PICTURES = 2  # for a phone, at each screen
TIGHTEST = {
    "800x480": ScreenSettings(size=(800, 480), animation=False),
    "480x320": ScreenSettings(size=(480, 320), animation=False),
    "800x480-flat": ScreenSettings(size=(800, 480), animation=False, layout="flat"),
}


def check_screens_fit(game: type[AnyGame]) -> None:
    """No text is cut off, overlapped or faint, in English or in the game's own translations."""
    views = [*_lobby_views(game), *_step_views(game)]
    faults = [*fit.theme_faults(game.theme), *_faults_in(views)]
    for code in own_languages(game):
        said = language(code).with_folder(game.locale_folder())
        faults += _faults_in(
            [(f"{name}, in {code}", replace(v, language=said)) for name, v in views]
        )
    assert not faults, "\n".join(dict.fromkeys(faults))


def check_no_display_fails(game: type[AnyGame]) -> None:
    """Each display, the voice and a phone are given many of its screens, and none may raise."""
    stage = Stage(TIGHTEST["480x320"])
    art, drawn = Art("key"), set[str]()
    for table in (each for played in playthroughs(game) for each in sample(played, most=3)):
        box, now = box_with(game), table._now
        box.stack.push(now, screen := Play(box.stack, table._fork()._match))
        try:
            view = screen.view(now)
            stage.photograph(view)
            for display in (fit.oled_faults, fit.terminal_faults, narration):
                list(display(view))
            for station in (VISITOR, *table._people[:1]):
                page = screen.page(table._match.seats.get(station, station), now)
                Encoder(art, ENGLISH).encode(page)
            for name in sorted(art.pictures.keys() - drawn)[:MOST_NEW_PICTURES]:
                drawn.add(name)
                to_svg(art.pictures[name], *SHAPES["square"])
        except Exception as error:
            raise AssertionError(f"{table._where}, a display fails: {error!r}") from error


def _faults_in(views: list[tuple[str, TableView]]) -> Iterator[str]:
    for size, settings in TIGHTEST.items():
        stage = Stage(settings, lettered=False)
        for name, view in views:
            stage.show(view)
            stage.paint(0)
            yield from (f"{name}, at {size}: {fault}" for fault in fit.screen_faults(stage))
    for name, view in views:
        yield from (f"{name}, on the OLED: {fault}" for fault in fit.oled_faults(view))
        yield from (f"{name}, in a terminal: {fault}" for fault in fit.terminal_faults(view))


def _lobby_views(kind: type[AnyGame]) -> Iterator[tuple[str, TableView]]:
    box = box_with(kind)
    stack, game = box.stack, box.services.games[kind.name]
    for n in range(len(game.posters())):
        yield f"poster {n + 1}", box.view(n * POSTER_SECONDS)
    for screen in (GameList(stack), Seating(stack, game)):
        stack.push(0, screen)
        yield "the lobby", box.view(0)
    questions = list(game.questions(game.most_players))
    while questions:
        stack.push(0, QuestionScreen(stack, game, {}, (), question := questions.pop()))
        for option in question.options:
            if option.then:
                questions.append(option.then)
            yield "a question in the lobby", box.view(0)
            stack.top.act(1, MoveCursor(1), 0)


def _step_views(game: type[AnyGame]) -> Iterator[tuple[str, TableView]]:
    """Each step's first and last moments at the fullest table that reached it, and its help."""
    done_steps, done_pages = set[str](), set[object]()
    for playthrough in reversed(playthroughs(game)):
        tables = [each for each in sample(playthrough, most=2) if each.flow.step not in done_steps]
        for table in tables:
            done_steps.add(step := table.flow.step)
            match, now = table._fork()._match, table._now
            box = box_with(game)
            box.stack.push(now, Play(box.stack, match))
            yield f"the step {step!r}", (view := box.view(now))
            if view.moment:
                yield f"the step {step!r}, after its moment", replace(view, moment=None)
            frame = TableView(
                view.title, "", scenery=view.scenery, clock=view.clock, theme=view.theme
            )
            for page in help_for(match, SCREEN, now):
                if page not in done_pages:
                    done_pages.add(page)
                    box.stack.push(now, Help(box.stack, frame, (page,)))
                    yield f"the help for {step!r}", box.view(now)


def box_with(kind: type[AnyGame], has_keyboard: bool = True) -> Box:
    button_map, games = ButtonMap(Learned(), save=lambda learned: None), Games(names=())
    button_map.has_keyboard = has_keyboard
    games.add(kind)
    services = Services(games, Archive(), button_map, LiveSettings(), Machine(VirtualClock()))
    return Box(ScreenStack(services), 0, light=lambda lamp: None)
