"""qemu's Pi 3 or Pi 4 with a card in it, a USB speaker, and something that answers as an OLED."""

import re
import subprocess
from itertools import product
from pathlib import Path

from PIL import Image

from tools.vm.guest import Guest

BOOT_AT = 16384 * 512
CARD_BYTES = 8 * 2**30  # qemu wants a power of two
BOARDS = {
    "raspi3b": ("bcm2837-rpi-3-b.dtb", "a02082"),
    "raspi4b": ("bcm2711-rpi-4-b.dtb", "b03115"),
}
# Only these differ from a real boot: a shell to look with, and patience for an emulated processor.
KERNEL_OPTIONS = """
    maxcpus=1 console=ttyAMA0 quiet loglevel=0 systemd.show_status=0 module_blacklist=vc4
    systemd.debug_shell=ttyAMA0 systemd.mask=serial-getty@ttyAMA0.service
    systemd.service_watchdogs=0 systemd.default_timeout_start_sec=900
    systemd.default_device_timeout_sec=900
""".split()  # noqa: SIM905


class Pi(Guest):
    def __init__(self, image: Path, work: Path, board: str, has_oled: bool) -> None:
        super().__init__(work, work, "tcg")
        self.work, self.board, self.has_oled = work, board, has_oled
        self._host("cp", "--sparse=always", image, "card")
        self._host("truncate", f"--size={CARD_BYTES}", "card")
        for name in ("kernel8.img", "initramfs8", BOARDS[board][0]):
            self.on_the_card("mcopy", "-n", f"::{name}", name)
        self._mend_device_tree()

    def on_the_card(self, tool: str, *arguments: str | Path) -> str:
        """Runs one of mtools on the boot partition, as an owner's computer would reach it."""
        return self._host(tool, "-i", f"card@@{BOOT_AT}", *arguments)

    def machine(self) -> list[str]:
        """With a thread for each core, the three that are unused would spin."""
        command = f"""
            qemu-system-aarch64 -accel tcg,thread=single -M {self.board}
            -kernel kernel8.img -initrd initramfs8
            -dtb {BOARDS[self.board][0]} -drive file=card,format=raw,if=sd -serial chardev:shell
            -audiodev none,id=a -device usb-audio,audiodev=a -trace i2c_* -D i2c.log
        """.split()
        if self.has_oled:
            command += ["-device", "ssd0303,address=0x3c,bus=i2c-bus.1"]
        options = [*self.on_the_card("mtype", "::cmdline.txt").split(), *KERNEL_OPTIONS]
        return [*command, "-append", " ".join(options)]

    def read_oled(self, name: str) -> str:
        """The words of the last frames that went down the wires, which are kept as a picture."""
        messages = (self.work / "i2c.log").read_text().split("i2c_event start")
        sent = (bytes.fromhex("".join(re.findall(r"send.* data:0x(\w\w)", m))) for m in messages)
        newest_first = [each[1:] for each in sent if len(each) == 1025][::-1]
        frames = list(dict.fromkeys(newest_first[:8]))
        picture = Image.new("L", (144, 72 * len(frames) + 8), 255)
        for (number, frame), x, y in product(enumerate(frames), range(128), range(64)):
            if frame[y // 8 * 128 + x] >> y % 8 & 1:
                picture.putpixel((8 + x, 8 + 72 * number + y), 0)
        picture.resize((picture.width * 4, picture.height * 4)).save(self.work / f"{name}.png")
        return self._host("tesseract", f"{name}.png", "-", "quiet")

    def _mend_device_tree(self) -> None:
        """Adds what a Pi's firmware would, and takes out what qemu lacks."""
        tree, revision = BOARDS[self.board]
        self._host("fdtput", "-p", "-t", "x", tree, "/system", "linux,revision", revision)
        self._host("fdtput", "-r", tree, "/soc/serial@7e201000/bluetooth")
        if self.board == "raspi4b":
            for node in self._host("fdtget", "-l", tree, "/soc").split():
                if "@7ef0" in node:
                    self._host("fdtput", "-t", "s", tree, f"/soc/{node}", "status", "disabled")
            self._host(
                "fdtput", "-d", tree, "/emmc2bus/mmc@7e340000", "vqmmc-supply", "vmmc-supply"
            )
            self._host("fdtput", "-d", tree, "/soc/mmc@7e300000", "mmc-pwrseq", "non-removable")

    def _host(self, *command: str | Path) -> str:
        return subprocess.check_output(command, cwd=self.work, text=True)
