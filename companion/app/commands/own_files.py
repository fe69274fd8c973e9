"""The box's own files, which no command's output may replace."""

import os
import re
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from companion.reading.mistakes import BadInput
from companion.settings.config import Config, default_config, load_config, user_config_file
from companion.storage import database
from companion.storage.folder import PIN

# Refused in every folder, since any folder may be some box's data folder.
DATA_FILE = re.compile(
    r"(games\.db|(backup|damaged)-[0-9]+\.db|games\.new)(-wal|-shm|-journal)?"
    r"|backup\.new|((damaged-)?wiring|phones)\.json(\.new)?|edited\.txt"
    r"|(box|games|backups|playing-[0-9a-f-]+)\.lock",
    re.IGNORECASE,
)


def refuse_own_files(outputs: Iterable[Path], options: Namespace) -> None:
    """Raises BadInput if writing one of these would harm the box, however its path is spelled."""
    own: list[Path] = []
    for output in outputs:
        real = Path(os.path.realpath(output))
        # Windows ignores the dots and spaces that end a name.
        if any(DATA_FILE.fullmatch(path.name.rstrip(". ")) for path in (output, real)):
            raise BadInput(f"{output}: that name is for the box's own files; choose another name")
        if not real.exists():
            continue
        own = own or list(_own_files(options))
        for file in own:
            if _is_same_file(file, real):
                raise BadInput(f"{output}: that is the box's own {file.name}; choose another name")


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def _own_files(options: Namespace) -> Iterator[Path]:
    config = load_config(options.config)
    yield from config.files
    yield user_config_file()
    if named := os.environ.get("COMPANION_CONFIG"):
        yield Path(named)
    for folder in _data_folders(config, options):
        with suppress(OSError):
            yield from (file for file in folder.iterdir() if DATA_FILE.fullmatch(file.name))
            yield from folder.glob("*.toml")  # the menu's settings, speeches and words
        yield folder / PIN
        yield from database.side_files(folder / database.FILE)


def _data_folders(config: Config, options: Namespace) -> Iterator[Path]:
    yield config.data_dir(options.data_dir)
    yield config.data_dir(None)
    yield default_config().data_dir(None)
    # The installed command reads a copy of the service's folder, and names the original here.
    for variable in ("COMPANION_DATA_DIR", "COMPANION_SERVICE_DATA_DIR"):
        if folder := os.environ.get(variable):
            yield Path(folder)
