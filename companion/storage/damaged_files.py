"""Damaged databases, which are set aside. One may hold a game that is nowhere else, so only the
owner deletes it."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from companion.reading.mistakes import BadInput
from companion.storage import database

NAME = re.compile(r"damaged-[0-9]+\.db")


def list_damaged(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("damaged-*.db") if NAME.fullmatch(path.name))


def set_aside(path: Path) -> Path:
    """Returns where it now is."""
    names = (path.with_name(f"damaged-{n}.db") for n in count(1))
    kept = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").replace(f"{kept}{suffix}")
    return kept


def find_damaged(folder: Path, name: str) -> Path:
    if folder / name not in list_damaged(folder):
        raise BadInput(f"there is no damaged file {name} in {folder}")
    return folder / name


def delete_damaged(folder: Path, name: str) -> None:
    """Raises BadInput."""
    try:
        database.remove(find_damaged(folder, name))
    except OSError as error:
        raise BadInput(f"{error.filename}: {error.strerror}") from None
