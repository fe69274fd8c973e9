"""The page's own words. They are here, so that they are translated with all the rest."""

from companion.api.text import Text, _

WORDS: dict[str, Text] = {
    "title": _("Table Companion"),
    "noCode": _("Scan the code on the box to join its table."),
    "wrongCode": _("That code is not this table's. Scan the one on the box."),
    "tooManyTries": _("There have been too many wrong codes. Wait a minute."),
    "full": _("Too many people are watching. This page will keep trying."),
    "lost": _("Lost the box. Trying again\N{HORIZONTAL ELLIPSIS}"),
    "noCookies": _(
        "This browser is blocking cookies. Allow them for this page, and load it again."
    ),
    "slow": _("Sending\N{HORIZONTAL ELLIPSIS}"),
    "notSent": _("That did not reach the box. Try it again."),
    "stayAwake": _("A locked phone cannot call you to your turn, so set it to stay awake longer."),
    "noBuzz": _("This one cannot buzz, and chimes instead."),
    "watching": _("Watching"),
    "yourTurn": _("Your turn"),
    "gotIt": _("Got it"),
    "pause": _("Pause"),
    "rules": _("Rules"),
    "joinIn": _("Join the game"),
    "justWatch": _("Just watch"),
    "noWayIn": _("No seat is free just now. When there is a way in, it will be here."),
    "tapAgain": _("Tap again to be sure"),
    "yourPick": _("Your pick"),
    "showPick": _("Touch to see your pick"),
    "showSecret": _("Touch to see your secret"),
    "yourCharacter": _("Your character"),
    "send": _("Send"),
    "saidIt": _("I said it aloud"),
    "skipPart": _("Skip this part"),
    "moreIdeas": _("More ideas"),
    # Translators: it puts back what the player had typed before they tapped an idea.
    "backToMine": _("Back to mine"),
    "crossedOut": _("Crossed out"),
    "rolling": _("The die is rolling"),
    "takeHome": _("Take the story home"),
    "savePicture": _("Save the picture"),
    "savePdf": _("Save the PDF"),
    "savePage": _("Save the web page"),
    "saveAdvice": _("If the browser warns you about a download, choose Keep."),
    "picture": _("The story as a picture. It takes a few seconds to draw."),
}
