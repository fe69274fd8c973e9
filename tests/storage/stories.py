"""Short games to fill a data folder with, and a search of that folder for a word."""

import subprocess

from tests.party import DWARVES


def files_with(word, folder):
    """Read by another program, since closing a database's file here would drop SQLite's locks."""
    found = subprocess.run(["grep", "-rlia", word, "."], cwd=folder, capture_output=True, text=True)
    return sorted(found.stdout.split())


def band_with(party, name="Zugzwang", word="quokka"):
    """Its first player types a name and a Trait, and it stands in scene 1."""
    party.start(DWARVES, (1, 2, 3)).turn_pages()
    party.type(f"{name}\n{word}\n")
    while party.flow.step in ("name", "words", "bond"):
        party.tap(party.flow.seat, "a")
    return party.open_scene()


def park(party):
    party.menu()
    party.choose("Park the game")
    party.agree()
    assert not party.match


def end(party):
    party.menu()
    party.choose("End the game")
    party.agree()
