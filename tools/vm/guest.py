"""A running guest: a root shell on its serial port, and its keyboard, screen and power cord."""

import json
import re
import shlex
import socket
import subprocess
import time
from pathlib import Path
from typing import Any

from PIL import Image

PATIENCE = 3600  # seconds; an emulated guest on a busy host is very slow
KERNEL_OPTIONS = "root=/dev/vda rw quiet console=ttyS0 console=tty1 systemd.debug_shell=ttyS1"


class Guest:
    """Boots `work/disk`, with `work/parcel.tar` as a second disk and no network."""

    def __init__(self, system: Path, work: Path, accel: str) -> None:
        self._system, self._work, self._accel = system, work, accel

    def machine(self) -> list[str]:
        """It must give a root shell on the character device `shell`."""
        command = f"""
            qemu-system-x86_64 -accel {self._accel} -smp 1 -m 1024
            -vga none -device virtio-gpu-pci,xres=1280,yres=720
            -drive file=disk,if=virtio -drive file=parcel.tar,if=virtio,format=raw,readonly=on
            -chardev file,id=console,path=console.log,append=on -serial chardev:console
            -serial chardev:shell
        """.split()
        command += ["-kernel", f"{self._system}/vmlinuz", "-initrd", f"{self._system}/initrd.img"]
        return [*command, "-append", KERNEL_OPTIONS]

    def boot(self) -> None:
        self._shell, shell = socket.socketpair()
        monitor_end, monitor = socket.socketpair()
        options = f"""
            -nic none -display none -chardev socket,id=shell,fd={shell.fileno()}
            -chardev socket,id=qmp,fd={monitor.fileno()} -mon qmp,mode=control
        """.split()
        with shell, monitor, (self._work / "qemu.log").open("a") as complaints:
            self.process = subprocess.Popen(
                [*self.machine(), *options],
                cwd=self._work,
                stderr=complaints,
                pass_fds=(shell.fileno(), monitor.fileno()),
            )
        self._shell.settimeout(PATIENCE)
        self._monitor = monitor_end.makefile("rw")
        self._ask("qmp_capabilities")
        self._read_until(r"# $")
        self._shell.sendall(b"stty -echo; PS1=; set +o emacs; export SYSTEMD_PAGER= TERM=dumb\n")
        self.run("systemctl is-system-running --wait || true")

    def run(self, command: str) -> str:
        """Run a command as root and return what it printed. It must succeed."""
        line = f"bash -ec {shlex.quote(command)} </dev/null 2>&1 | cat; echo [=$PIPESTATUS=]\n"
        self._shell.sendall(b"echo [=start=]; " + line.encode())
        output, status = self._read_until(r"(?s)\[=start=\]\n(.*)\[=(\d+)=\]\n").groups()
        with (self._work / "shell.log").open("a") as log:
            log.write(f"# {command}\n{output}")
        assert status == "0", f"`{command}` exited with {status}:\n{output}"
        return output.strip()

    def wait_for(self, condition: str, seconds: int = 300) -> None:
        loop = f"until {condition}; do sleep 2; done"
        self.run(f"timeout {seconds} bash -c {shlex.quote(loop)}")

    def press(self, key: str, seconds: float = 0.1) -> None:
        keys = [{"type": "qcode", "data": name} for name in key.split("-")]
        self._ask("send-key", **{"keys": keys, "hold-time": int(seconds * 1000)})
        time.sleep(seconds)

    def screenshot(self, name: str) -> Image.Image:
        self._ask("screendump", filename="screen.ppm")
        with Image.open(self._work / "screen.ppm") as picture:
            picture.save(self._work / f"{name}.png")
            return picture.convert("RGB")

    def cut_power(self) -> None:
        """Whatever the guest has not written to its disk is lost."""
        self.process.kill()
        self.process.wait()

    def _ask(self, command: str, **arguments: Any) -> None:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._monitor)
        self._monitor.flush()
        while "return" not in (reply := json.loads(self._monitor.readline())):
            assert "error" not in reply, reply

    def _read_until(self, pattern: str) -> re.Match[str]:
        heard = b""
        while not (match := re.search(pattern, heard.decode(errors="replace").replace("\r", ""))):
            heard += (more := self._shell.recv(65536))
            assert more, f"the guest has gone, after saying {heard!r}"
        return match
