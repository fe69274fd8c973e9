import gc
import logging
import os
import shutil
import tempfile

import pytest
from hypothesis import settings

from companion.phones.network import hotspot
from tests import every_screen
from tests.installing import forget_what_is_installed, install
from tests.party import Party

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(25_000)  # at Python's usual number, the tests keep stopping to collect


@pytest.fixture
def time_of_day_stands_still(monkeypatch):
    """For two runs that are compared, since the lobby says when a game should finish."""
    monkeypatch.setattr("time.strftime", lambda *_: "12:00")


@pytest.fixture
def hotspot_requests(monkeypatch):
    """What the box has asked root to do with the hotspot."""
    requests = []
    monkeypatch.setattr(hotspot, "raise_hotspot", lambda *request: requests.append(request))
    monkeypatch.setattr(hotspot, "lower_hotspot", lambda: requests.append("lower"))
    return requests


@pytest.fixture(autouse=True)
def _no_config_or_games_of_the_user(tmp_path, monkeypatch):
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("COMPANION_CONFIG", "COMPANION_DATA_DIR", "NOTIFY_SOCKET"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("companion.settings.config.BOOT_FILES", ())


@pytest.fixture(autouse=True)
def _log_level_as_no_command_has_set_it():
    logging.getLogger("companion").setLevel(logging.NOTSET)


@pytest.fixture(autouse=True, scope="session")
def _workers_share_the_screens(tmp_path_factory, worker_id):
    if worker_id != "master":
        every_screen.shared_folder = tmp_path_factory.getbasetemp().parent


@pytest.fixture
def switch_on(tmp_path):
    """Starts a box on the test's data folder, after switching off the one before."""
    boxes = []

    def start(**options):
        if boxes:
            boxes[-1].close()
        boxes.append(Party(options.pop("folder", tmp_path / "data"), **options))
        return boxes[-1]

    yield start
    if boxes:
        boxes[-1].close()


@pytest.fixture
def party(switch_on):
    return switch_on()


@pytest.fixture
def site_packages(tmp_path, monkeypatch):
    """An empty folder on the path, to install games in."""
    (folder := tmp_path / "site-packages").mkdir()
    monkeypatch.syspath_prepend(folder)
    yield folder
    forget_what_is_installed()


@pytest.fixture
def pearl_divers(site_packages):
    install(site_packages)
    return site_packages


def pytest_configure():
    """Work in memory where there is room, since a save mostly waits for the disk to sync."""
    memory = "/dev/shm"
    has_room = os.access(memory, os.W_OK) and shutil.disk_usage(memory).free > 2**30
    if has_room and not os.statvfs(memory).f_flag & os.ST_NOEXEC:  # some tests build programs
        tempfile.tempdir = memory


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the collector need not look through them."""
    gc.freeze()


def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of real devices mostly wait."""
    return min(os.cpu_count(), 8) + 1


def pytest_sessionfinish(session):
    """CI installs every tool, so there a skipped test is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("NO_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
