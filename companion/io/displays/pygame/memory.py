"""Left alone, glibc keeps a dropped image's memory, in a heap for each thread: 50 MB at 1080p."""

import ctypes
from contextlib import suppress

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
LARGE_BYTES = 128 * 1024


def give_back_large_blocks() -> None:
    with suppress(OSError):  # another system has no glibc
        glibc = ctypes.CDLL("libc.so.6")
        glibc.mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)
        glibc.mallopt(M_ARENA_MAX, 1)
