"""Says which voice narrates, and tries the natural one."""

from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from companion.api.text import ENGLISH, Language, language
from companion.io.audio.helper_process import HelperFailed
from companion.io.audio.natural_voice import NaturalVoice, reads_only_speeches, sentences
from companion.io.audio.voice import can_speak
from companion.io.audio.voice_folder import installed_model
from companion.owner.health.findings import Finding
from companion.settings.config import Config

HOW_TO_INSTALL = (
    "run `pip install 'table-companion[voice]'`, or on an installed box "
    "`sudo companion-add voice` if it has the package and `sudo systemd/install.sh --voice` if not"
)


def sentences_of_the_speeches(config: Config, spoken: Language = ENGLISH) -> list[str]:
    config.games.add_installed()
    pages = [spoken.say(page) for game in config.games.values() for page in game.speeches()]
    return list(dict.fromkeys(sentence for page in pages for sentence in sentences(page)))


def check_voice(config: Config, folder: Path) -> Iterator[Finding]:
    sound, model = config.settings.sound, installed_model(folder)
    program, has_program = sound.speech_command[0], can_speak(sound.speech_command)
    if model and sound.allows_natural_voice:
        yield from _check_natural_voice(config, model)
        if has_program:
            yield "ok", f"{program} says whatever Piper does not."
        else:
            yield "--", f"To have a voice to fall back on, install {program}."
        return
    if has_program:
        yield "ok", f"{program} can narrate."
    else:
        yield "FAULT" if sound.narration else "--", f"To narrate, install {program}."
    if model:
        yield "--", f"{model.stem} is not used, because of sound.natural_voice or speech_command."
    elif sound.allows_natural_voice:
        yield "--", "For a natural voice, run `companion voice`."


def _check_natural_voice(config: Config, model: Path) -> Iterator[Finding]:
    with closing(NaturalVoice(model)) as natural:
        if reads_only_speeches(config.settings.sound):
            yield "ok", f"Piper's {model.stem} reads the speeches."
        elif not find_spec("piper"):
            yield "FAULT", f"{model.stem} needs Piper: {HOW_TO_INSTALL}."
        else:
            try:
                natural.check()
                yield "ok", f"Piper's {model.stem} narrates."
            except HelperFailed as cause:
                yield "FAULT", f"Piper failed ({cause}): run `companion voice {model.stem}`."
        if not all(
            map(
                natural.has_ready,
                sentences_of_the_speeches(config, language(natural.language_code)),
            )
        ):
            yield "--", "Some speeches are not rendered ahead: run `companion voice`."
