"""The ways to tell each thing that can happen in a scene.

`{line}` is a sentence that a player wrote, with its quotation marks and its full stop.
"""

from companion.api import _

# How a scene opens. `{name}` is whoever opposed.
PARTY = (
    _("On the last night at home, all eyes were on {star}."),
    _("The band said its goodbyes, with {star} at the heart of the party."),
    _("There was one more night before the war, and it belonged to {star}."),
)
PARTY_OPPOSED = (
    _("The last night at home was meant for {star}, but {name} would not let it pass in peace."),
    _("The band was still drinking to {star} when {name} started the trouble."),
)
MARCH = (
    _("The band marched out with {star}, and home fell away behind."),
    _("Then came the road, and {star}'s first taste of it."),
)
MARCH_OPPOSED = (
    _("The band marched out with {star}, and {name} found the first trouble on the road."),
    _("Home was hardly behind them when {name} put {star} and the rest to the test."),
)
CHARACTER = (
    _("For a while the war left them alone, and there was time for {star}."),
    _("{picker} drew {star} out, and nobody quarrelled."),
    _("Nothing stood in their way, so their thoughts turned to {star}."),
    _("It was a lull, and it belonged to {star}."),
    _("{picker} wanted to know more of {star}, and the war could wait."),
    _("No one was put to the test that day, not even {star}."),
)
CHARACTER_OPPOSED = (
    _("It might have been a quiet hour for {star}, had {name} let it be."),
    _("The story had turned to {star} when {name} brought trouble into it."),
    _("{star} had something to face, and {name} made it no easier."),
    _("Even between battles there was no peace for {star}; {name} saw to that."),
    _("This stretch of the road was {star}'s, and {name} put a stone in it."),
    _("All eyes were on {star}, until {name} gave them something else to worry about."),
)
CHARACTER_TROUBLED = (
    _("The story turned to {star}."),
    _("This stretch of the road was {star}'s."),
    _("It began with {picker}, who wanted to know more of {star}."),
    _("Between battles, their thoughts were on {star}."),
)
ACTION = (
    _("The war found them, with {star} in the thick of it."),
    _("{picker} sent {star} into danger, and the band went too."),
    _("It came to action, and {star} was at the front."),
    _("The band went in behind {star}."),
)
ACTION_OPPOSED = (
    _("{star} led them into action, and {name} was the first to see what they were up against."),
    _("The band went in behind {star}, straight into trouble of {name}'s finding."),
    _("The war caught up with {star}, and it was {name} who raised the alarm."),
    _("{star} was at the front when {name} made things worse."),
)
OPPOSED_BY_THE_STAR = (
    _("The hour was {star}'s, and so was the trouble."),
    _("{star} could have had an easy time of it, and chose otherwise."),
    _("Nobody made it harder for {star} than {star} did."),
    _("All eyes were on {star}, who went looking for trouble."),
)
OPPOSED_BY_THE_DEAD = (
    _("{name} was dead, but not done with them, and stood in {star}'s way."),
    _("Trouble came for {star}, and it came from {name}, out of the grave."),
    _("Even in death, {name} would give {star} no peace."),
)
ALONE = (
    _("{star} went on alone."),
    _("There was only {star} now, and the road."),
    _("{star} marched with nobody to talk to but the dead."),
    _("The band was {star}, and no one else."),
)
LAST_BATTLE_ALONE = (_("{star} came to enemy ground alone, with one battle left to fight."),)
LAST_BATTLE = (
    _("They stood on enemy ground at last, with {star} at their head."),
    _("The whole road had led here, and it fell to {star} to lead them in."),
    _("There was one battle left, and it was {star}'s."),
)
LEFT_STANDING = (
    _("When it was over, {names} had lived through the war."),
    _("The smoke cleared, and there stood {names}."),
)
ONE_LEFT_STANDING = (
    _("When it was over, only {names} was left."),
    _("The smoke cleared, and {names} stood alone."),
)
NONE_LEFT_STANDING = (_("When it was over, there was nobody left to tell it."),)

# Conflict
ALL_WON = (
    _("Not one of them faltered."),
    _("They came through it, every one."),
    _("For once, everything went their way."),
    _("Luck was with the whole band."),
)
ALONE_WON = (_("Trouble came, and {name} prevailed."), _("{name} was equal to all that came."))
ONE_WON = (
    _("Only {name} had things their own way."),
    _("Of them all, {name} alone prevailed."),
    _("{name} was the only one to come out of it well."),
)
NONE_WON = (
    _("Nothing went right for anyone."),
    _("Not one of them got what they wanted."),
    _("Luck had deserted the whole band."),
)
TWIST = (
    _("{name}'s plan went astray."),
    _("It did not go as {name} had hoped."),
    _("{name} had the worst of it."),
    _("{name} tried, and came to grief."),
    _("Luck turned against {name}."),
)
BAD_RUN = (
    _("Nothing had gone right for {name} in a long while, and this was no better."),
    _("Once again it was {name} who paid."),
    _("Bad luck had followed {name} all this way, and it struck again."),
)
TWIST_IN_MISFORTUNE = (
    _("{name} was suffering already, and the war did not care."),
    _("{name} had not yet mended, and was knocked down again."),
    _("It fell hardest on {name}, who could least bear it."),
)
TWIST_IN_MOURNING = (
    _("With {fallen} gone, things went badly for {name}."),
    _("They had hardly buried {fallen} when trouble found {name}."),
    _("{name} stumbled, and {fallen} was not there to help."),
)
LIVED = (
    _("With nothing left to spend, {name} staked their life, and kept it."),
    _("One slip would have killed {name}, who did not slip."),
    _("Death came within a step of {name}, and passed by."),
    _("{name} looked death in the face, and won."),
)

# Misfortune
STRICKEN = (
    _("Misfortune found {name}."),
    _("{name} did not come through it whole."),
    _("Misfortune fell hard on {name}."),
    _("The war left its mark on {name}."),
)
STRICKEN_THUS = (
    _("Misfortune found {name}: {line}"),
    _("{name} did not come through it whole: {line}"),
    _("This is what the war did to {name}: {line}"),
    _("{name} paid dearly: {line}"),
)
SACRIFICE = (
    _("With {comrade}'s life in the balance, {name} stepped in and took the harm."),
    _("{name} would not watch {comrade} die, and chose Misfortune instead."),
    _("Death was reaching for {comrade} when {name} came between them."),
)
PRICE = (_("The price: {line}"), _("This was the cost: {line}"), _("It did not come cheap: {line}"))
SACRIFICE_SAVED = (
    _("But for that, {comrade} would have died there."),
    _("It saved {comrade}'s life."),
    _("{comrade} fell short, and lived only because of it."),
)
SACRIFICE_NOT_NEEDED = (
    _("As it turned out, {comrade} would have lived anyway."),
    _("{comrade} then won through unaided, so it was all for nothing."),
    _("{comrade} never needed it, but {name} could not have known."),
)
HARD_TIMES = (
    _("Things had taken a turn for the worse."),
    _("Hardship had caught up with them."),
    _("The road was wearing them all down."),
)
DISASTER = (
    _("It was a disaster for the whole band."),
    _("That was more than the band could bear, and disaster followed."),
)
HARD_TIMES_THUS = (
    _("Things had taken a turn for the worse: {line}"),
    _("Hardship had caught up with them: {line}"),
    _("The road was wearing them down: {line}"),
    _("There was bad news for everyone: {line}"),
)
DISASTER_THUS = (
    _("It became a disaster for the whole band: {line}"),
    _("Worse followed: {line}"),
)
RECOVERED = (
    _("By the end of it, {name} was whole again."),
    _("{name}, at least, had mended."),
    _("{name}'s Misfortune lifted at last."),
)

# Comings and goings
DIED = (
    _("There was nothing left to save {name}, who died there."),
    _("This was where {name} fell."),
    _("{name}'s luck ran out for good."),
    _("Death took {name}."),
    _("{name} did not get up again."),
)
DIED_THOUGH_SAVED = (
    _("{saviour} had bought {name}'s life once, but nobody could a second time."),
    _("{name} died there, for all that {saviour} had once given to prevent it."),
)
LAST_WORDS = (
    _("{name}'s last words were {line}"),
    _("At the end, {name} said, {line}"),
    _("The last thing that {name} said was {line}"),
)
LEFT = (
    _("This was what {name} had held dear: {line}"),
    _("{name} would never come home to this: {line}"),
)
JOINED = (_("{name} fell in with the band."), _("A new face joined them: {name}."))
RETIRED = (_("{name} turned for home."), _("Here {name} left the band."))

# Titles
QUIET_TITLE = (
    _("A quiet hour for {name}"),
    _("Time for {name}"),
    _("{name}, between battles"),
    _("A breathing space"),
)
TESTED_TITLE = (_("{name} is tested"), _("Trouble for {name}"), _("{name}'s trial"))
ESCAPE_TITLE = (_("{name} cheats death"), _("A near thing for {name}"), _("{name} by a hair"))
HARD_TITLE = (_("Hard times"), _("Lean days"), _("The long road"))
TWIST_TITLE = (_("{name}'s luck turns"), _("Not as {name} planned"), _("A bad day for {name}"))
SACRIFICE_TITLE = (_("{name}'s sacrifice"), _("For {comrade}'s sake"))
