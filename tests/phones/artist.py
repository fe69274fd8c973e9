"""Stands in for what draws a chronicle. What it draws is the game's seed."""

import threading

from companion.phones.site.chronicles import Chronicles, Drawn


class Artist:
    def __init__(self, monkeypatch):
        self.drawings = 0
        self.may_finish = threading.Event()
        self.may_finish.set()
        monkeypatch.setattr(Chronicles, "_draw", self.draw)

    def draw(self, game, wanted):
        self.drawings += 1
        self.may_finish.wait(60)
        return Drawn("seed.txt", str(game.row.seed).encode())

    def while_busy(self, deed):
        """No drawing is finished meanwhile. Returns how many had been begun before."""
        before = self.drawings
        self.may_finish.clear()
        deed()
        self.may_finish.set()
        return before
