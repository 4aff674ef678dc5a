"""An arm64 machine under QEMU, with a display, a sound card and a GPIO chip like a Pi 4's."""

import json
import os
import shlex
import socket
import subprocess
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Self, TextIO, TypeVar

from tests.virtual_pi.card import flash

QEMU = """
    qemu-system-aarch64 -M virt -accel tcg -cpu cortex-a72 -m 1024 -nodefaults -nic none
    -no-reboot -drive file=card.img,format=raw,cache=unsafe,if=none,id=card
    -device virtio-blk-pci,drive=card -device qemu-xhci
    -virtfs local,path=../share,mount_tag=share,security_model=none,readonly=on
    -display none -device virtio-gpu-pci,xres={},yres={}
    -audiodev wav,id=sound,path=sound.wav -device intel-hda
    -device hda-output,audiodev=sound,mixer=off
    -device virtio-keyboard-pci -device virtio-rng-pci -device virtio-serial-pci
    -chardev socket,id=agent,path=agent.sock,server=on,wait=off
    -device virtserialport,chardev=agent,name=agent
    -qmp unix:qmp.sock,server=on,wait=off -serial file:serial.log
"""
# Debian's security modules, and guarding against speculative execution, only slow an emulator down.
# A busy host would set off the kernel's alarm about a stuck processor.
FIRMWARE_OPTIONS = "lsm=capability mitigations=off nokaslr nosoftlockup"
AS_A_PI = [  # type, node, property, value
    ("x", "/system", "linux,revision", "c03114"),
    ("s", "/", "model", "Raspberry Pi 4 Model B (virtual)"),
    ("s", "/gpio-sim", "compatible", "gpio-simulator"),
    ("s", "/gpio-sim/bank0", "gpio-sim,label", "pinctrl-bcm2711"),
    ("u", "/gpio-sim/bank0", "ngpios", "58"),
]
LONGEST_WAIT = 300  # seconds for anything that the kiosk does
PATIENCE = 900  # seconds for any one command: an install is slow under emulation

T = TypeVar("T")


class Machine:
    """One virtual Pi with a card written from `image`. Its files and sockets are in `folder`."""

    def __init__(self, image: Path, folder: Path, display: tuple[int, int] = (800, 480)) -> None:
        folder.mkdir()
        self._command = QEMU.format(*display).split()
        self.folder = folder
        self.card = flash(image, folder / "card.img")
        self._qemu: subprocess.Popen[bytes] | None = None
        self._on_host(*self._command, "-M", "dumpdtb=pi.dtb")
        # Without QEMU's own GPIO chip, ours is the first.
        self._on_host("fdtput", "-r", "pi.dtb", "/gpio-keys", "/pl061@9030000")
        for kind, *entry in AS_A_PI:
            self._on_host("fdtput", "-p", "-t", kind, "pi.dtb", *entry)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pull_the_plug()
        for large in "card.img", "memory", "kernel8.img", "initramfs8":
            (self.folder / large).unlink(missing_ok=True)

    def plug_in(self, *qemu_options: str) -> None:
        """Start to boot as a Pi's firmware would, from the files on the boot partition.

        A restart ends QEMU, so that the next call reads those files again.
        """
        for name in "kernel8.img", "initramfs8":
            (self.folder / name).write_bytes(self.card.read(name))
        options = self.card.read("cmdline.txt").decode().strip().replace("serial0", "ttyAMA0")
        boot = ["-kernel", "kernel8.img", "-initrd", "initramfs8", "-dtb", "pi.dtb"]
        boot += ["-append", f"{FIRMWARE_OPTIONS} {options}"]
        (self.folder / "agent.sock").unlink(missing_ok=True)
        self._qemu = subprocess.Popen([*self._command, *boot, *qemu_options], cwd=self.folder)
        until(lambda: (self.folder / "agent.sock").exists(), "QEMU to start", pause=0.05)

    def freeze(self) -> None:
        """Stop, and save the machine's memory beside its card."""
        self._monitor("stop")
        self._monitor("migrate-set-parameters", **{"max-bandwidth": 1 << 40})
        self._monitor("migrate", uri="exec:cat >memory")
        until(lambda: self._monitor("query-migrate")["status"] == "completed", "the memory")
        self._monitor("quit")
        self.wait_until_off()

    def thaw(self, frozen: "Machine") -> None:
        """Carry on from where `frozen` stopped, whose card this one's is a copy of."""
        self.plug_in("-incoming", f"exec:cat {shlex.quote(str(frozen.folder / 'memory'))}")
        until(lambda: self._monitor("query-status")["status"] != "inmigrate", "the memory")
        self._monitor("cont")

    def finish_booting(self) -> str:
        """Wait until every service has started, and return the names of those that failed."""
        self.attempt("systemctl is-system-running --wait")
        return self.run("systemctl --failed --plain --no-legend | cut -d' ' -f1")

    def shut_down(self) -> None:
        self.run("(sleep 1; systemctl poweroff) &>/dev/null &")
        self.wait_until_off()

    def wait_until_off(self) -> None:
        until(self.is_off, "the power to go")

    def processor_time(self) -> float:
        """Return the seconds of the host's processors that QEMU has used since `plug_in`."""
        assert self._qemu
        user, system = Path(f"/proc/{self._qemu.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def pull_the_plug(self) -> None:
        """Lose whatever the guest has not yet written to its disk."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()

    def is_off(self) -> bool:
        return self._qemu is None or self._qemu.poll() is not None

    def attempt(self, command: str) -> tuple[int, str]:
        """Run a shell command as root in the guest, for its exit status and output."""
        tag = uuid.uuid4().hex
        with self._connect("agent.sock") as agent:
            print(json.dumps({"id": tag, "command": command}), file=agent, flush=True)
            answer = next((json.loads(line) for line in agent if tag in line), None)
        assert answer, f"The machine went off during {command}"
        return answer["status"], answer["output"].rstrip()

    def run(self, command: str) -> str:
        """Run a command that has to succeed, and return its output."""
        status, output = self.attempt(command)
        assert status == 0, f"{command} ended with status {status}:\n{output}"
        return output

    def screenshot(self, name: str) -> Path:
        """Save what the display shows."""
        path = self.folder / f"{name}.png"
        self._monitor("screendump", filename=str(path), format="png")
        return path

    def type_key(self, key: str) -> None:
        self._monitor("send-key", keys=[{"type": "qcode", "data": key}])

    def insert_stick(self, image: Path) -> None:
        file = {"driver": "file", "filename": str(image)}
        self._monitor("blockdev-add", driver="raw", file=file, **{"node-name": "stick"})
        self._monitor("device_add", driver="usb-storage", drive="stick", removable=True)

    def _monitor(self, command: str, **arguments: object) -> dict:
        requests = {"execute": "qmp_capabilities"}, {"execute": command, "arguments": arguments}
        with self._connect("qmp.sock") as monitor:
            for request in requests:
                print(json.dumps(request), file=monitor, flush=True)
                reply = next(r for r in map(json.loads, monitor) if r.keys() & {"return", "error"})
                assert "return" in reply, reply
        return reply["return"]

    def _connect(self, name: str) -> TextIO:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(PATIENCE)
            connection.connect(str(self.folder / name))
            return connection.makefile("rw")

    def _on_host(self, *command: str | Path) -> None:
        subprocess.run(command, check=True, cwd=self.folder, capture_output=True)


def until(condition: Callable[[], T], what: str, pause: float = 0.5) -> T:
    """Wait for something that takes real time, and return the answer that ended the wait."""
    deadline = time.monotonic() + LONGEST_WAIT
    while not (answer := condition()):
        assert time.monotonic() < deadline, f"Waited {LONGEST_WAIT} s for {what}"
        time.sleep(pause)
    return answer
