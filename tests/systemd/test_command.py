"""The installed `companion` command, round a stand-in that lists the folder that it is given."""

import subprocess
from pathlib import Path

from companion.settings.choices import SETTINGS
from companion.storage.folder import PHONES, PIN

SCRIPT = Path(__file__).resolve().parents[2] / "systemd" / "companion.sh"


def test_a_chronicle_gets_the_games_and_the_owners_settings_but_no_secret_file(tmp_path):
    for name in ("games.db", "games.db-wal", SETTINGS, PIN, PHONES):
        (tmp_path / name).touch()
    program = tmp_path / "companion"
    program.write_text('#!/bin/sh\nls "$COMPANION_DATA_DIR"')
    program.chmod(0o755)
    script = SCRIPT.read_text().replace("/var/lib/table-companion", str(tmp_path))
    script = script.replace("/opt/table-companion/current/bin/companion", str(program))

    given = subprocess.check_output(["bash", "-c", script, "companion", "chronicle"], text=True)

    assert given.split() == ["games.db", "games.db-wal", SETTINGS]
