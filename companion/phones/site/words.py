"""The page's own words. They are here, so that they are translated with all the rest."""

from companion.api.text import Text, _

WORDS: dict[str, Text] = {
    "title": _("Table Companion"),
    "noCode": _("Scan the code on the box to join its table."),
    "wrongCode": _("That code is not this table's. Scan the one on the box."),
    "tooManyTries": _("There have been too many wrong codes. Wait a minute."),
    "full": _("Too many people are watching. This page will keep trying."),
    "lost": _("Lost the box. Trying again\N{HORIZONTAL ELLIPSIS}"),
    "watching": _("Watching"),
    "yourTurn": _("Your turn"),
    "gotIt": _("Got it"),
    "pause": _("Pause"),
    "rules": _("Rules for this step"),
    "joinIn": _("Join the game"),
    "tapAgain": _("Tap again to be sure"),
    "yourPick": _("Your pick"),
    "hidePick": _("Hide my pick"),
    "showPick": _("Show my pick"),
    "yourCharacter": _("Your character"),
    "send": _("Send"),
    "skip": _("Skip"),
    "moreIdeas": _("More ideas"),
    "crossedOut": _("Crossed out"),
    "rolling": _("The die is rolling"),
    "takeHome": _("Take the story home"),
    "savePicture": _("Save the picture"),
    "savePdf": _("Save the PDF"),
    "savePage": _("Save the web page"),
    "saveAdvice": _("If the browser warns you about a download, choose Keep."),
    "picture": _("The story as a picture. It takes a few seconds to draw."),
}
