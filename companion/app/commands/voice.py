"""`companion voice`: installs a natural voice, and renders the games' speeches ahead."""

import filecmp
import logging
import re
import shutil
from argparse import Namespace
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from companion.api.text import ENGLISH, language
from companion.io.audio.helper_process import HelperFailed
from companion.io.audio.natural_voice import NaturalVoice
from companion.io.audio.voice_folder import FOLDER, SAID, SPEECHES, installed_model, language_of
from companion.owner.health.voice import HOW_TO_INSTALL, sentences_of_the_speeches
from companion.owner.own_texts import use_own_texts
from companion.reading.mistakes import BadInput
from companion.settings.choices import box_language
from companion.settings.config import load_config

PUBLISHER = "rhasspy/piper-voices"
VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<size>\w+)")


def voice(options: Namespace) -> int:
    config = load_config(options.config, options.language)
    data = config.data_dir(options.data_dir)
    if not (find_spec("piper") and find_spec("huggingface_hub")):
        raise BadInput(f"the natural voice is an extra: {HOW_TO_INSTALL}")
    model = installed_model(data)
    if options.voice or not model or options.language not in (None, language_of(model)):
        model = _install(options.voice or box_language(config, data).about.piper_voice, data)
    use_own_texts(config, data)
    wanted = sentences_of_the_speeches(config, language(language_of(model)))
    try:
        with closing(NaturalVoice(model)) as natural:
            for sentence in tqdm(wanted, "Rendering", unit="sentence", disable=None, leave=False):
                natural.render_ahead(sentence)
    except HelperFailed as cause:
        raise BadInput(f"{model}: Piper failed ({cause})") from None
    print(f"{model.stem} is in {model.parent}, with {len(wanted)} sentences of speeches ready.")
    if config.settings.sound.allows_natural_voice:
        print("Restart the box, and switch Narration on in the Menu.")
    else:
        print("To hear it, take sound.speech_command and sound.natural_voice out of the config.")
    return 0


def _install(source: str, data: Path) -> Path:
    """The voice that is there stays until the new one has spoken."""
    data.mkdir(parents=True, exist_ok=True)
    old = installed_model(data)
    with TemporaryDirectory(prefix=f"{FOLDER}-", dir=data) as scratch:
        if Path(source).exists():
            found = _model_at(Path(source))
        else:
            found = _download(source, Path(scratch, "download"))
        if old and _same_voice(old, found):
            return old
        _refuse_strange_files(data / FOLDER, old)
        (draft := Path(scratch, FOLDER)).mkdir()
        for file in _files_of(found):
            shutil.copyfile(file, draft / file.name)
        try:
            with closing(NaturalVoice(draft / found.name)) as natural:
                natural.check()
        except HelperFailed as cause:
            raise BadInput(f"{source}: Piper cannot speak in this voice ({cause})") from None
        if (data / FOLDER).exists():
            (data / FOLDER).rename(Path(scratch, "replaced"))
        draft.rename(data / FOLDER)
    return data / FOLDER / found.name


def _refuse_strange_files(folder: Path, model: Path | None) -> None:
    """The folder is replaced whole, so it must hold nothing of the owner's."""
    ours = [folder / SPEECHES, folder / SAID, *(_files_of(model) if model else ())]
    for path in folder.glob("*"):
        if path not in ours:
            raise BadInput(f"{path}: move it away, since a new voice replaces its whole folder")


def _files_of(model: Path) -> tuple[Path, Path]:
    return model, model.with_suffix(".onnx.json")


def _same_voice(one: Path, other: Path) -> bool:
    pairs = zip(_files_of(one), _files_of(other), strict=True)
    return all(a.name == b.name and a.exists() and filecmp.cmp(a, b, False) for a, b in pairs)


def _model_at(path: Path) -> Path:
    models = [path] if path.is_file() else list(path.iterdir())
    models = [each for each in models if each.suffix == ".onnx"]
    if len(models) != 1:
        raise BadInput(f"{path}: it must hold one voice, a .onnx file, and has {len(models)}")
    for file in _files_of(models[0]):
        if not file.is_file():
            raise BadInput(f"{file}: the voice needs this file too")
    return models[0]


def _download(name: str, folder: Path) -> Path:
    from huggingface_hub import hf_hub_download

    if not (parts := VOICE_NAME.fullmatch(name)):
        example = ENGLISH.about.piper_voice
        raise BadInput(f"{name}: no such folder, and not a voice's name such as {example}")
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    model = "{language}/{locale}/{speaker}/{size}/".format_map(parts.groupdict()) + f"{name}.onnx"
    try:
        for file in (f"{model}.json", model):
            hf_hub_download(PUBLISHER, file, local_dir=folder)
    except Exception as error:  # which kinds it raises depends on its version
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        raise BadInput(f"{name}: cannot fetch it from {PUBLISHER} ({cause})") from None
    return folder / model
