"""A box's files in a folder, on which the real scripts and the real dpkg run, in a chroot.

systemd and the program are stand-ins. tools/vm has the real ones, and real power cuts.
"""

import re
import runpy
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

SYSTEMD = Path(__file__).resolve().parents[2] / "systemd"
build = SimpleNamespace(**runpy.run_path(str(SYSTEMD / "deb" / "build.py")))
NAME = "table-companion"
DATA, PREFIX = f"var/lib/{NAME}", f"opt/{NAME}"
GAMES = "1 glass-towers\n2 dwarves-and-trolls\n"

# Each release changes the games' format as it starts, and cannot read a later one's.
PROGRAM = """#!/bin/sh
games=/var/lib/table-companion/games.db
read format <$games
[ $format -le {number} ] || exit 1
case $1 in
    games) sed 1d $games ;;
    run) sed -i '1s/.*/{number}/' $games; {flaw} ;;
esac
"""
STAND_INS = {
    "systemctl": """
        case "$*" in
            *ActiveState*) [ -e /run/running ] && echo active ;;
            show*) cat /run/restarts 2>/dev/null || echo 0 ;;
            is-failed* | is-active*) exit 1 ;;
            'stop table-companion'*) rm -f /run/running /run/restarts /run/meanwhile
                : >/proc/net/unix ;;
            'restart table-companion' | 'start --no-block table-companion')
                [ ! -e /run/running ] || [ $1 = restart ] || exit 0
                echo /var/lib/table-companion/doctor.socket >/proc/net/unix
                /opt/table-companion/current/bin/companion run || exit 1
                [ -e /run/table-companion-upgrading ] && echo waiting >/run/running ||
                    echo playing >/run/running
                cat /run/running >>/run/history ;;
        esac; true""",
    # The plug is pulled after as many syncs as the fuse says.
    "sync": """
        case $1 in '' | */table-companion.service.new) ;; *) exit ;; esac
        read left </run/fuse; echo $((left - 1)) >/run/fuse
        [ $left != 1 ] || kill -9 0""",
    "sleep": "[ ! -e /run/meanwhile ] || sh /run/meanwhile",
    "awk": "cat $2",  # the real one is a link into /etc
    **dict.fromkeys(("journalctl", "runuser", "udevadm", "usermod"), ""),
}
ENTER = """
    mount --rbind /usr "$0/host"; mount --rbind /dev "$0/dev"
    export PATH=/stand-ins:/usr/local/bin:/usr/bin:/host/bin:/host/sbin
    exec /usr/sbin/chroot "$0" bash -ec "$1"
"""
FILES = {
    "etc/passwd": f"root:x:0:0::/:/bin/sh\n{NAME}:x:0:0::/:/bin/sh\n",
    "etc/group": f"root:x:0:\n{NAME}:x:0:\n",
    "etc/debian_version": "12.9\n",
    "etc/dpkg/dpkg.cfg": "force-unsafe-io\n",
    "var/lib/dpkg/status": "",
    "boot/firmware/config.txt": "",
    "proc/net/unix": "",
    f"{DATA}/games.db": f"1\n{GAMES}",
}
UNIT_FOLDERS = ("usr/lib/systemd/system", "etc/systemd/system")
FOLDERS = ("host", "dev", "tmp", "var/lib/dpkg/updates", "usr/bin")


def package(folder, number, flaw="", depends="", spoilt=None):
    """`spoilt` is a file that fails as soon as it is run."""
    tree, suite = folder / "tree", build.SUITES["bookworm"]
    site = build.site_packages(tree, suite)
    build.write(site / "box.dist-info/METADATA", f"Name: {NAME}\nVersion: {number}\n".encode())
    build.write(site / "companion/config.example.toml", b"")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    build.lay_out(tree, suite, architecture)
    shutil.rmtree(tree / "usr/share/doc")
    (tree / "DEBIAN/md5sums").unlink()
    (tree / build.RELEASE / "bin/companion").write_text(
        PROGRAM.format(number=number, flaw=flaw or ":")
    )
    (python := tree / build.RELEASE / "bin/python").unlink()
    python.symlink_to("/bin/true")
    control = tree / "DEBIAN/control"
    control.write_text(re.sub("Depends: .*", f"Depends: {depends}", control.read_text()))
    if spoilt:
        (tree / spoilt).write_text("#!/bin/sh\necho spoilt >&2; exit 1\n")
        (tree / spoilt).chmod(0o755)
    build.add_checksums(tree)
    command = ["dpkg-deb", "-Znone", "--root-owner-group", "--build", tree, folder / "box.deb"]
    subprocess.run(command, check=True, capture_output=True)
    return folder / "box.deb"


class Card:
    def __init__(self, root):
        self.root, self.boot_partition = root, root / "boot/firmware"

    @classmethod
    def blank(cls, root):
        for name, text in FILES.items():
            build.write(root / name, text.encode())
        for name, script in STAND_INS.items():
            build.write(root / "stand-ins" / name, f"#!/bin/sh\n{script}\n".encode())
            (root / "stand-ins" / name).chmod(0o755)
        for name in FOLDERS:
            (root / name).mkdir(parents=True)
        for name in ("bin", "lib", "lib64"):
            (root / name).symlink_to(f"host/{name}")
        (card := cls(root)).forget_what_was_running()
        return card

    def copy(self, root):
        return Card(shutil.copytree(self.root, root, symlinks=True))

    def run(self, script):
        command = ["unshare", "--map-root-user", "--mount", "sh", "-ec", ENTER, self.root, script]
        return subprocess.run(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def ask(self, script):
        done = self.run(script)
        assert done.returncode == 0, done.stdout
        return done.stdout.strip()

    def forget_what_was_running(self, fuse=0):
        shutil.rmtree(self.root / "run", ignore_errors=True)
        (self.root / "run/systemd/system").mkdir(parents=True)
        (self.root / "run/fuse").write_text(f"{fuse}\n")

    def switch_on(self, pull_the_plug_at=0, first=""):
        """`first` is a command to run as it boots. Returns False if the plug was pulled."""
        self.forget_what_was_running(pull_the_plug_at)
        units = {unit.name: unit for each in UNIT_FOLDERS for unit in (self.root / each).glob("*")}
        assert {f"{NAME}.service", f"{NAME}-card.service"} <= set(units), "nothing would start"
        unit = units[f"{NAME}-card.service"].read_text().replace("\\\n", "")
        card_service = re.search("^ExecStart=/bin/(.*)", unit, re.MULTILINE)[1]
        done = self.run(f"{first}\nsystemctl restart {NAME} || true; {card_service}")
        print(done.stdout)
        return done.returncode != -9

    def read(self, name):
        return (self.root / name).read_text()
