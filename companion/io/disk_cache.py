"""What was slow to make, kept in a folder. A full or failing disk only means no cache."""

import logging
import os
import threading
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)


class DiskCache:
    def __init__(self, folder: Path, most_bytes: int, suffix: str = ".sound") -> None:
        self._folder, self._most_bytes, self._suffix = folder, most_bytes, suffix
        self._storing = threading.Lock()

    def get(self, key: bytes) -> bytes | None:
        path = self._path(key)
        with suppress(OSError):
            os.utime(path)  # to mark it as lately used
        try:
            return path.read_bytes() or None
        except OSError:
            return None

    def put(self, key: bytes, data: bytes) -> None:
        try:
            self.store(key, data)
        except OSError as error:
            log.debug("%s: %s", self._folder, error.strerror)

    def store(self, key: bytes, data: bytes) -> None:
        """As `put`, but it raises OSError. A pulled plug leaves the whole file or none."""
        self._folder.mkdir(exist_ok=True)  # but not the data folder, which may be yet to mount
        with self._storing:  # or making room would trip over another thread's draft
            self._make_room(len(data))
            draft = self._path(key).with_suffix(".new")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path(key))

    def _path(self, key: bytes) -> Path:
        from hashlib import blake2b

        return self._folder / f"{blake2b(key, digest_size=16).hexdigest()}{self._suffix}"

    def _make_room(self, needed: int) -> None:
        """Those that have gone unused for longest go first."""
        ours = (path for path in self._folder.iterdir() if path.suffix in (self._suffix, ".new"))
        files = {path: path.stat() for path in ours}
        for path in sorted(files, key=lambda path: files[path].st_mtime_ns, reverse=True):
            needed += files[path].st_size
            if needed > self._most_bytes:
                path.unlink()
