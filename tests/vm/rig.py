"""Lives a box's whole life in a Debian guest under qemu: `python -m tests.vm.rig`, as root.

Needs qemu-system-x86, qemu-utils and mmdebstrap. Logs and screenshots go to build/vm/SUITE.
"""

import argparse
import shutil
import subprocess
import time

from tests.vm import image
from tests.vm.guest import Guest
from tests.vm.steps import STEPS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suite", choices=image.PYTHONS, default="trixie")
    parser.add_argument("--accel", choices=["tcg", "kvm"], default="tcg", help="kvm is faster")
    options = parser.parse_args()

    system = image.system(options.suite)
    work = image.BUILD / options.suite
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir()
    image.parcel(options.suite, work / "parcel.tar")
    overlay = ["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", f"{system}/disk"]
    subprocess.run([*overlay, work / "disk"], check=True)

    guest = Guest(system, work, options.accel)
    try:
        guest.boot()
        for step in STEPS:
            start = time.monotonic()
            step(guest)
            print(f"ok {time.monotonic() - start:4.0f} s  {step.__name__}", flush=True)
    finally:
        guest.cut_power()
    print(f"{len(STEPS)} steps passed. Logs and screenshots are in {work}")


if __name__ == "__main__":
    main()
