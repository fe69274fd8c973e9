"""An installer runs this on the data folder, so that the box's first start is not silent."""

import sys
from contextlib import closing
from pathlib import Path

from companion.io.attached.sound import repertoire
from companion.io.audio.sound_bank import SoundBank
from companion.settings.config import default_config

if __name__ == "__main__":
    config = default_config()
    config.games.add_installed()
    with closing(SoundBank(Path(sys.argv[1]), repertoire(config), {})) as bank:
        bank.settle()
