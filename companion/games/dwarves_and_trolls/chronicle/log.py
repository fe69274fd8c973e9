"""The full log of the band's story, roll by roll."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from companion.api import Chapter, Chart, Chronicle, Text, _, join, ngettext
from companion.games.dwarves_and_trolls.rules import moves as m
from companion.games.dwarves_and_trolls.rules.apply import apply
from companion.games.dwarves_and_trolls.rules.band import Band, kind_of, start
from companion.games.dwarves_and_trolls.text.lore import as_told
from companion.games.dwarves_and_trolls.text.names import ENEMY, PEOPLES, join_with_and, scene_title
from companion.games.dwarves_and_trolls.views.notes import last_words


def full_log(header: m.Header, moves: Sequence[m.AnyMove]) -> Chronicle:
    band = start(header)
    headings = [Chapter(_("The band gathers"), _("Each brought two words."))]
    lines: list[list[Text]] = [[]]
    traits, alive = {0: 0}, {0: len(band.living)}  # after each scene
    for move in moves:
        before, band = band, apply(band, move)
        if isinstance(move, m.BeginScene):
            picker, star = band.name(move.picker), band.name(move.star)
            summary = _("Picked by {picker}, and starring {star}.", picker=picker, star=star)
            headings.append(Chapter(scene_title(band.scene), summary))
            lines.append([])
        traits[band.scene.number], alive[band.scene.number] = len(band.traits), len(band.living)
        lines[-1] += _told(before, move, band)

    ours, theirs = PEOPLES[header.race], PEOPLES[ENEMY[header.race]]
    opening = _(
        "A band of {race} left the {home} for the war in the {enemy}. This is how it went.",
        race=ours.in_a_sentence,
        home=ours.homeland,
        enemy=theirs.homeland,
    )
    chapters = tuple(
        replace(each, lines=tuple(told)) for each, told in zip(headings, lines, strict=True)
    )
    series: dict[Text, tuple[int, ...]] = {
        _("Traits on the list"): tuple(traits.values()),
        _("Characters alive"): tuple(alive.values()),
    }
    marks: dict[int, Text] = {
        n: _("Scene {number}", number=n)
        for n in alive
        if (band.scene.kind if n == band.scene.number else kind_of(n)) == "action"
    }
    chart = Chart(_("Words and lives, after each scene"), _("Scene"), series, marks)
    return Chronicle(opening, chapters, _ending(band), chart)


def _ending(band: Band) -> Chapter:
    if not band.finished:
        return Chapter(_("The story is not over"), _("The band is still on the road."))
    marched = ngettext(
        "They marched for {n} scene.", "They marched for {n} scenes.", band.scene.number
    )
    return Chapter(_("Roll of honour"), marched, tuple(_epitaph(band, seat) for seat in band.ring))


def _epitaph(band: Band, seat: int) -> Text:
    words = band.characters[seat].last_words
    return join(" ", [_fate(band, seat), _("“{word}”", word=as_told(words)) if words else ""])


def _fate(band: Band, seat: int) -> Text:
    name, scene = band.name(seat), band.characters[seat].died_in
    return {
        "fell-last": _("{name}: fell in the last battle.", name=name),
        "fell": _("{name}: fell in scene {number}.", name=name, number=scene),
        "retired": _("{name}: went home early.", name=name),
        "scarred": _("{name}: lived, and bears the scars.", name=name),
        "lived": _("{name}: lived to tell it.", name=name),
    }[band.fate(seat)]


def quoted(words: Iterable[str]) -> Text:
    return join_with_and([_("“{word}”", word=word.strip()) for word in words])


def _added(traits: Iterable[m.Trait]) -> Text:
    return quoted(trait.word for trait in traits)


def _told(before: Band, move: m.AnyMove, band: Band) -> list[Text]:
    match move:
        case m.Create(seat, traits):
            return [_("{name} brought {words}.", name=band.name(seat), words=_added(traits))]
        case m.Recruit():
            name, words = band.name(len(band.ring)), _added(move.traits)
            return [_("{name} joined as a recruit, bringing {words}.", name=name, words=words)]
        case m.Retire(seat):
            return [_("{name} left the band.", name=band.name(seat))]
        case m.BeginScene() if band.scene.hindered:
            return [_("Hard times: everyone living took a Hindrance.")]
        case m.Oppose(seat):
            return [_("{name} opposed, and there was conflict.", name=band.name(seat))]
        case m.Win() | m.Twist() | m.Death() if before.roll:
            said = last_words(band, before.roll.seat)
            return [join(" ", [_settled(band, before.roll, move), said])]
        case m.Fiction("bond", seat):
            return [_("{name} held dear: {text}", name=band.name(seat), text=as_told(move.text))]
        case m.Fiction("place"):
            return [_("Where: {text}", text=as_told(move.text))]
        case m.Fiction("goal"):
            return [_("It would end when: {text}", text=as_told(move.text))]
        case m.Fiction("hindrance"):
            return [_("The Hindrance: {text}", text=as_told(move.text))]
        case m.EndScene():
            return [_("{name} recovered.", name=band.name(seat)) for seat in before.recovering]
        case m.EndStory():
            return [_("Here the table ended the story.")]
        case m.Misfortune(seat, die, traits):
            met: Text = ngettext(
                "{name} met Misfortune for {n} scene, adding {words}.",
                "{name} met Misfortune for {n} scenes, adding {words}.",
                1 + die,
                name=band.name(seat),
                words=_added(traits),
            )
            if comrade := before.saved_by_misfortune(seat):
                names = {"name": band.name(seat), "comrade": band.name(comrade)}
                met = join(" ", [_("{name} made a sacrifice for {comrade}.", **names), met])
            if text := band.characters[seat].misfortune:
                met = join(" ", [met, _("What befell: {text}", text=as_told(text))])
            if band.scene.disaster and not before.scene.disaster:
                return [met, _("Disaster: everyone living took a Hindrance.")]
            return [met]
        case m.LastBattle() if not before.called:
            return [_("The last battle was called.")]
    return []


def _settled(band: Band, roll: m.Roll, move: m.Win | m.Twist | m.Death) -> Text:
    rolled = _("{name} rolled {die}", name=band.name(roll.seat), die=roll.die)
    match move:
        case m.Win(traits) if traits:
            return _("{rolled} and prevailed, adding {words}.", rolled=rolled, words=_added(traits))
        case m.Win():
            return _("{rolled} and prevailed.", rolled=rolled)
        case m.Twist(narrator, words):
            return _(
                "{rolled}, and {narrator} twisted it with {words}.",
                rolled=rolled,
                narrator=band.name(narrator),
                words=quoted(words),
            )
        case m.Death(traits):
            return _("{rolled} and died, leaving {words}.", rolled=rolled, words=_added(traits))
