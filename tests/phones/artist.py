"""Stands in for the process that draws a chronicle. What it draws is the game's seed."""

import asyncio
import threading
from pathlib import Path

from companion.storage.saved_games import list_games


class Artist:
    def __init__(self, monkeypatch):
        self.drawings = 0
        self.may_finish = threading.Event()
        self.may_finish.set()
        monkeypatch.setattr("companion.phones.site.chronicles._run_gently", self.draw)

    async def draw(self, command):
        self.drawings += 1
        while not self.may_finish.is_set():
            await asyncio.sleep(0.001)
        folder = Path(command[command.index("--data-dir") + 1])
        number = int(command[command.index("--language") - 1])
        for row in list_games(folder):
            if row.id == number:
                Path(command[-1]).write_text(str(row.seed))

    def while_busy(self, deed):
        """No drawing is finished meanwhile. Returns how many had been begun before."""
        before = self.drawings
        self.may_finish.clear()
        deed()
        self.may_finish.set()
        return before
