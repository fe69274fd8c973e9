"""Runs in the data folder. Marks the table as having left game 1, to save playing to the end."""

from pathlib import Path

from companion.phones.phones_file import PhonesFile
from companion.screens.page import Finished
from companion.storage.saved_games import numbered_game

file = PhonesFile(Path("phones.json").resolve())
finished = Finished(numbered_game(Path(), 1).uid, "glass-towers", "1")
file.stored.register.see_table_off(finished, parked=())
file.save()
file.settle()
file.close()
