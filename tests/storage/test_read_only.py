"""Files and folders that may not be written or read, and then may."""

import json
import shutil

from companion.buttons.button_map import Learned
from companion.io.clocks import RealClock
from companion.storage import writer
from companion.storage.wiring_file import WiringFile
from tests.storage.shelf import Shelf, fill, journals, steps, where_permissions_bite


@where_permissions_bite
def test_saving_starts_again_once_a_read_only_database_is_made_writable(tmp_path):
    writer.RETRY_SECONDS = 0.02
    path = fill(tmp_path, [11])
    path.chmod(0o444)
    with Shelf(tmp_path) as box:
        box.begin(seed=1)
        assert box.notices["storage"].startswith("Not saving")
        assert box.offered() == {1: 11, 2: 1}
        path.chmod(0o644)
        box.wait_until_saving()
    assert journals(path) == {1: steps(11, 5), 2: steps(1, 3)}


@where_permissions_bite
def test_the_games_in_an_unreadable_database_are_found_once_it_is_readable(tmp_path):
    writer.RETRY_SECONDS = 0.02
    path = fill(tmp_path, [11])
    path.chmod(0)
    with Shelf(tmp_path) as box:
        box.begin(seed=1)
        assert box.offered() == {1: 1}
        path.chmod(0o644)
        box.wait_until_saving()
        assert box.offered() == {1: 11, 2: 1}
    assert journals(path) == {1: steps(11, 5), 2: steps(1, 3)}


@where_permissions_bite
def test_a_read_only_folder_shows_the_games_that_are_still_in_the_log(tmp_path):
    fill(tmp_path / "data", [11])
    with Shelf(tmp_path / "data") as box:
        box.begin(seed=1)
        copy = shutil.copytree(
            tmp_path / "data", tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm")
        )
    copy.chmod(0o555)
    assert journals(copy / "games.db") == {1: steps(11, 5), 2: steps(1, 3)}
    with Shelf(copy) as box:
        assert box.notices["storage"] == "Not saving: the data folder cannot be written to."
        assert box.offered() == {1: 11, 2: 1}
    copy.chmod(0o755)
    assert list(journals(copy / "games.db")) == [1, 2]


@where_permissions_bite
def test_an_unreadable_button_map_is_not_replaced(tmp_path):
    path = tmp_path / "wiring.json"
    path.write_text('{"lamps": {"gpio:22": 2}}')
    path.chmod(0)
    keeper = WiringFile(path, RealClock())
    assert keeper.button_map.lamps == {}
    keeper.give(Learned(lamps={"pod:1": 6}))
    keeper.settle()
    path.chmod(0o644)
    keeper.close()
    keeper.settle()
    assert json.loads(path.read_text())["lamps"] == {"gpio:22": 2, "pod:1": 6}
