"""Lives a box's whole life in a Debian guest under qemu: `python -m tools.vm.rig`, as root.

Needs qemu-system-x86, qemu-utils and mmdebstrap. Logs and screenshots go to build/vm/SUITE-STORY.
"""

import argparse
import shutil
import subprocess
import time

from tools.vm import card_steps, hotspot_steps, image, package_steps, steps
from tools.vm.guest import Guest

STORIES = {
    "package": package_steps.STEPS,
    "script": steps.STEPS,
    "card": card_steps.STEPS,
    "hotspot": hotspot_steps.STEPS,
}


def new_guest(suite: str, story: str, accel: str) -> Guest:
    system = image.system(suite)
    work = image.BUILD / f"{suite}-{story}"
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir()
    more = []
    if story != "script":
        more = [*image.packages(suite), image.first_release(work)]
    image.parcel(suite, work / "parcel.tar", more)
    overlay = ["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", f"{system}/disk"]
    subprocess.run([*overlay, work / "disk"], check=True)
    return Guest(system, work, accel)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--story", choices=STORIES, action="append", help="all, unless given")
    parser.add_argument("--suite", choices=image.PYTHONS, default="trixie")
    parser.add_argument("--accel", choices=["tcg", "kvm"], default="tcg", help="kvm is faster")
    options = parser.parse_args()

    for story in options.story or STORIES:
        guest = new_guest(options.suite, story, options.accel)
        try:
            guest.boot()
            for step in STORIES[story]:
                start = time.monotonic()
                step(guest)
                print(f"ok {time.monotonic() - start:4.0f} s  {step.__name__}", flush=True)
        finally:
            guest.cut_power()
        print(f"{story}: {len(STORIES[story])} steps passed. The logs are in {image.BUILD}")


if __name__ == "__main__":
    main()
