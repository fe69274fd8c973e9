"""What `make image` makes of the base that it is given. tools/vm makes and boots a whole one."""

import hashlib
import lzma
import runpy
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "systemd/image/make_image.py"
image = SimpleNamespace(**runpy.run_path(str(SCRIPT)))
LITE = {
    "etc/rpi-issue": "Raspberry Pi reference",
    "etc/debian_version": "13.2\n",
    "etc/shadow": "root:*:1::::::\npi:!:1::::::\n",
    "usr/lib/aarch64-linux-gnu/libc.so.6": "",
}


@pytest.fixture(autouse=True)
def _system_programs(monkeypatch):
    monkeypatch.setenv("PATH", "/usr/sbin:/usr/bin:/sbin:/bin")
    if not all(map(shutil.which, ("sfdisk", "mke2fs", "xz"))):
        pytest.skip("needs fdisk, e2fsprogs and xz")


def base_with(folder, files):
    for name, text in files.items():
        if text is not None:
            (path := folder / "root" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
    (base := folder / "My Lite.img").write_bytes(bytes(4 * 2**20))
    table = b"start=2048,size=2048,type=c\nstart=4096,type=83\n"
    subprocess.run(["sfdisk", "--quiet", base], input=table, check=True)
    make = ["mke2fs", "-q", "-E", f"offset={2**21}", "-d", folder / "root", base, "2M"]
    subprocess.run(make, check=True)
    return base


@pytest.mark.parametrize(
    ("release", "found"),
    [("13.2", ("trixie", "cloudinit-rpi")), ("12.11", ("bookworm", "systemd"))],
)
@pytest.mark.parametrize("pack", [bytes, lzma.compress])
def test_the_base_says_which_package_it_needs(tmp_path, release, found, pack):
    base = base_with(tmp_path, LITE | {"etc/debian_version": release})
    base.write_bytes(pack(base.read_bytes()))
    image.unpack(base, tmp_path / "draft")
    assert image.inspect(tmp_path / "draft") == found


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"etc/rpi-issue": None}, "no image of Raspberry Pi OS"),
        ({"usr/lib/aarch64-linux-gnu/libc.so.6": None}, "32-bit"),
        ({"usr/sbin/lightdm": ""}, "desktop"),
        ({"etc/shadow": "me:$y$j9T$abc:1::::::"}, "share its secrets"),
        ({"etc/debian_version": "11.9"}, "Debian 11"),
    ],
)
def test_the_wrong_base_is_refused_and_nothing_is_left(tmp_path, change, cause):
    with pytest.raises(image.BadBase, match=cause):
        image.make_image(base_with(tmp_path, LITE | change), tmp_path / "dist/box.img", None)
    assert list((tmp_path / "dist").iterdir()) == []


@pytest.mark.parametrize("pack", [bytes, lzma.compress])
def test_half_a_download_is_refused(tmp_path, pack):
    base = base_with(tmp_path, LITE)
    whole = pack(base.read_bytes())
    base.write_bytes(whole[: len(whole) * 3 // 4])
    with pytest.raises(image.BadBase, match="cut short"):
        image.make_image(base, tmp_path / "box.img", None)


def test_imager_is_told_where_the_image_is_and_how_it_takes_settings(tmp_path):
    (card := tmp_path / "a box.img").write_bytes(b"card")
    (system,) = image.manifest_of(card, "cloudinit-rpi")["os_list"]
    assert (system["url"], system["init_format"]) == (
        f"file://{tmp_path}/a%20box.img",
        "cloudinit-rpi",
    )
    assert system["extract_sha256"] == hashlib.sha256(b"card").hexdigest()
