"""The story in a few sentences, as a mail draft that fits a QR code. It needs no network."""

from urllib.parse import quote

from companion.api.chronicle import Episode
from companion.api.direction import without_isolates
from companion.api.text import _, join
from companion.chronicle.contents import Contents, greatest, shortened

MOST_BYTES = 520  # a code of 77 modules, which are four pixels each on an 800x480 screen
SAFE_IN_A_LINK = ",:;'!()"


def brief(contents: Contents) -> str:
    """The cast, and as many of the greatest moments as fit."""
    tale = contents.tale
    names = join(", ", [person.name for person in tale.cast])
    cast = contents.say(_("The cast: {names}.", names=names)) if tale.cast else ""
    told = ""
    for count in range(len(tale.episodes) + 1):
        moments = (_labelled(contents, each) for each in greatest(tale.episodes, count))
        lines = [f"{contents.headline}.", cast, *moments]
        longer = without_isolates("\n".join(filter(None, lines)))
        if len(mail_draft(contents, longer)) > MOST_BYTES:
            break
        told = longer
    return told or without_isolates(contents.headline)


def _labelled(contents: Contents, episode: Episode) -> str:
    """Without its label, it would read as if it went on from the moment before."""
    told = contents.paragraph(shortened(episode, 1).sentences)
    return contents.say(join(": ", [episode.label, told])) if told else ""


def mail_draft(contents: Contents, body: str) -> str:
    subject = contents.language.say_plainly(contents.game.title)
    subject, body = (quote(each, SAFE_IN_A_LINK) for each in (subject, body.replace("\n", "\r\n")))
    return f"mailto:?subject={subject}&body={body}"
