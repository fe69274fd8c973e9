"""What the screen says at each step."""

from companion.contracts.panels import Die, Panel, Text
from companion.contracts.table import Timer
from companion.contracts.view import View
from companion.games.dwarves_and_trolls import pictures
from companion.games.dwarves_and_trolls.band import Band, kind_of
from companion.games.dwarves_and_trolls.flow import SACRIFICE_SECONDS, Table, roll_is_owed
from companion.games.dwarves_and_trolls.help import INTRO
from companion.games.dwarves_and_trolls.house import lore
from companion.games.dwarves_and_trolls.pace import progress
from companion.games.dwarves_and_trolls.writing import WORDS_OWED

TITLE = "Dwarves and Trolls Hate Each Other"
KIND = {
    "party": "The going-away party",
    "march": "The march",
    "character": "Character",
    "action": "Action",
}
Said = tuple[str, Panel | None]  # the prompt, and the main panel unless a question takes its place


def view(table: Table) -> View:
    band, flow = table.state, table.flow
    if flow.step == "honour":
        panels = (pictures.honour(band), pictures.march(table))
        return View("The end", "Say a word for each of them", panels)
    if flow.step == "intro":
        headline, body = INTRO[flow.page]
        page = Text(
            headline, body.format(race=band.header.race), f"{flow.page + 1} of {len(INTRO)}"
        )
        return View(TITLE, "Someone read this aloud", (page, pictures.march(table)))
    prompt, focus = _asking(table) or _scene(table) or _die(table)
    around = (pictures.roster(table), pictures.traits(table), pictures.march(table))
    return View(_title(table), prompt, (focus, *around) if focus else around)


def timer(table: Table) -> Timer:
    if table.flow.step == "sacrifice":
        return Timer("to decide", table.flow.since + SACRIFICE_SECONDS, SACRIFICE_SECONDS)
    return Timer("played")


def scene_title(band: Band, number: int) -> str:
    begun = number == band.scene.number
    final = band.scene.final if begun else band.end_is_near and kind_of(number) == "action"
    return f"Scene {number}: {'The last battle' if final else KIND[kind_of(number)]}"


def _title(table: Table) -> str:
    band = table.state
    if table.flow.cause == "create":
        return "Character creation"
    return scene_title(band, band.scene.number + (not band.scene.open))


def _idea(table: Table, subject: str, seat: int = 0) -> str:
    """A prompt for the story. Each list is dealt in a shuffled order, so none repeats soon."""
    ideas = getattr(lore(table.state.header.race), subject)
    order = table.luck.fixed(subject).sample(ideas, len(ideas))
    return f"An idea: {order[(table.state.scene.number + seat) % len(order)]}"


def _asking(table: Table) -> Said | None:
    band, flow = table.state, table.flow
    who = flow.name or band.name(flow.seat)
    match flow.step:
        case "name":
            return f"{who}: name your character", None
        case "words":
            owed = WORDS_OWED[flow.cause]
            which = f"Trait {len(flow.traits) + 1} of {owed}" if owed > 1 else "a Trait"
            return f"{who}: add {which}", None
        case "pick":
            return f"{who}: pick this scene's star", None
        case "own-die":
            return f"{who}: what did you roll?", None
        case "cross":
            return f"{who}: cross out word {len(flow.crossing) + 1} of {band.words_to_cross}", None
    return None


def _scene(table: Table) -> Said | None:
    band, flow = table.state, table.flow
    match flow.step:
        case "hindrance" | "disaster":
            headline, why = "Hard times", "Three scenes have passed with no Misfortune."
            if flow.step == "disaster":
                headline, why = "Disaster!", "Half the band has met Misfortune in one scene."
            text = Text(
                headline,
                f"{why} Everyone living takes a Hindrance: a setback to play out.",
                _idea(table, "hindrances"),
            )
            return "Each of you: say what your setback is", text
        case "scene" if flow.proposer:
            text = Text("End the scene?", f"{band.name(flow.proposer)} thinks that it is done.")
            return "Anyone else: press C to agree", text
        case "scene":
            return _playing(table)
        case "speak":
            body = "Say it as you want it to go. Once everyone has spoken, the dice decide."
            return f"{band.name(flow.seat)}: say what happens to you", Text("Conflict!", body)
        case "twist":
            words = "both words" if flow.crossing[1:] else "this word"
            body = f"Work {words} into what happens to {band.name(flow.roller)}."
            return f"{band.name(flow.seat)}: tell what happens instead", Text(
                " and ".join(flow.crossing), body
            )
    return None


def _playing(table: Table) -> Said:
    band, scene = table.state, table.state.scene
    if not band.living:
        return "Tell how it ends", Text("No one is left", "When all is said, end the scene.")
    headline = f"Starring {band.name(scene.star)}"
    if scene.final and scene.conflicts:
        return "Someone still stands. Oppose again!", Text(
            headline, "This is the end of the story. Make it count."
        )
    kind = kind_of(scene.number)
    region = "last" if scene.final else "far" if progress(table) > 0.55 else "near"
    idea = _owed(table) or _idea(table, kind if kind in ("party", "march") else region)
    if scene.conflicts:
        return "Play on, or end the scene", Text(headline, "The conflict is settled.", idea)
    body = "What you say happens, unless someone opposes it."
    if kind == "action":
        body = "It cannot end until someone opposes, and starts a conflict."
    elif kind == "character":
        body = f"A time for drama among you. {body}"
    return f"{band.name(scene.picker)}: set the scene, and say what ends it", Text(
        headline, body, idea
    )


def _die(table: Table) -> Said:
    band, flow = table.state, table.flow
    who = band.name(flow.seat)
    match flow.step:
        case "sacrifice":
            body = f"If {who} rolls 1 to 3, it is death. Misfortune would add three Traits first."
            return "Hold B to invoke Misfortune", Text("Will anyone sacrifice?", body, _owed(table))
        case "roll" if flow.cause == "misfortune":
            body = "For 1 + d6 scenes you play it maimed, lost or despairing. You add three Traits."
            return f"{who}: roll the d6", Text("Misfortune", body)
        case "roll":
            loss = "you die" if band.failure_kills else "another player twists it"
            body = f"4 to 6: it goes as you said.\n1 to 3: {loss}."
            return f"{who}: roll the d6", Text(
                "Life or death" if band.failure_kills else "Your roll", body, _owed(table)
            )
        case "tumble":
            return f"{who} rolls", Die(None)
        case "won":
            return f"{who}: add a Trait?", Die(
                flow.die, "Success", "It happens just as you told it."
            )
        case "failed":
            meaning = f"Something else happens to {who}."
            return "Anyone else: who will tell it?", Die(flow.die, "A twist", meaning)
        case "last-words":
            return f"{who}: your last words", Die(
                flow.die, f"{who} dies", "No Trait can turn this aside."
            )
    headline = f"Crippled for 1 + {flow.die} scenes"
    return f"{who}: tell of your Misfortune", Die(
        flow.die, headline, _idea(table, "misfortunes", flow.seat)
    )


def _owed(table: Table) -> str:
    return "A roll was undone, so no Misfortune can come before it." if roll_is_owed(table) else ""
