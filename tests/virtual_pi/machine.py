"""A Debian for arm64 under QEMU, with a display, a sound card and a GPIO chip like a Pi 4's."""

import json
import socket
import subprocess
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import TextIO, TypeVar

QEMU = """
    qemu-system-aarch64 -M virt -accel tcg -cpu cortex-a72 -m 1024 -nodefaults -nic none
    -drive file=disk.qcow2,if=none,id=disk -device virtio-blk-pci,drive=disk
    -virtfs local,path=../share,mount_tag=share,security_model=none,readonly=on
    -display none -device virtio-gpu-pci,xres={},yres={}
    -audiodev wav,id=sound,path=sound.wav -device intel-hda
    -device hda-output,audiodev=sound,mixer=off
    -device virtio-keyboard-pci -device virtio-rng-pci -device virtio-serial-pci
    -chardev socket,id=agent,path=agent.sock,server=on,wait=off
    -device virtserialport,chardev=agent,name=agent
    -qmp unix:qmp.sock,server=on,wait=off -serial file:serial.log
"""
# Guarding against speculative execution only slows an emulator down.
KERNEL_OPTIONS = "root=/dev/vda console=ttyAMA0 quiet mitigations=off nokaslr"
AS_A_PI = [  # type, node, property, value
    ("x", "/system", "linux,revision", "c03114"),
    ("s", "/", "model", "Raspberry Pi 4 Model B (virtual)"),
    ("s", "/gpio-sim", "compatible", "gpio-simulator"),
    ("s", "/gpio-sim/bank0", "gpio-sim,label", "pinctrl-bcm2711"),
    ("u", "/gpio-sim/bank0", "ngpios", "58"),
]
LONGEST_WAIT = 400  # seconds for anything that the kiosk does
PATIENCE = 900  # seconds for any one command: an install is slow under emulation

T = TypeVar("T")


class Machine:
    """One virtual Pi on a copy of `image`, with its disk, sockets and recordings in `folder`."""

    def __init__(
        self, kernel: Path, image: Path, folder: Path, display: tuple[int, int] = (800, 480)
    ) -> None:
        folder.mkdir()
        self._command = QEMU.format(*display).split()
        self.folder = folder
        self.disk = folder / "disk.qcow2"
        self._kernel = kernel
        self._qemu: subprocess.Popen[bytes] | None = None
        backing = "-b", image, "-F", image.suffix.lstrip(".")
        self._on_host("qemu-img", "create", "-q", "-f", "qcow2", *backing, self.disk)
        self._on_host(*self._command, "-M", "dumpdtb=pi.dtb")
        # Without QEMU's own GPIO chip, ours is the first.
        self._on_host("fdtput", "-r", "pi.dtb", "/gpio-keys", "/pl061@9030000")
        for kind, *entry in AS_A_PI:
            self._on_host("fdtput", "-p", "-t", kind, "pi.dtb", *entry)

    def plug_in(self) -> None:
        """Boot from the disk as it was left, and wait until commands can be run."""
        (self.folder / "agent.sock").unlink(missing_ok=True)
        boot = ["-kernel", self._kernel / "vmlinuz", "-initrd", self._kernel / "initrd.img"]
        boot += ["-dtb", "pi.dtb", "-append", KERNEL_OPTIONS]
        self._qemu = subprocess.Popen([*self._command, *boot], cwd=self.folder)
        until(lambda: (self.folder / "agent.sock").exists(), "QEMU to start")
        self.run("true")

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

    def _monitor(self, command: str, **arguments: object) -> None:
        requests = {"execute": "qmp_capabilities"}, {"execute": command, "arguments": arguments}
        with self._connect("qmp.sock") as monitor:
            for request in requests:
                print(json.dumps(request), file=monitor, flush=True)
                reply = next(r for r in map(json.loads, monitor) if r.keys() & {"return", "error"})
                assert "return" in reply, reply

    def _connect(self, name: str) -> TextIO:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(PATIENCE)
            connection.connect(str(self.folder / name))
            return connection.makefile("rw")

    def _on_host(self, *command: str | Path) -> None:
        subprocess.run(command, check=True, cwd=self.folder)


def until(condition: Callable[[], T], what: str, pause: float = 0.5) -> T:
    """Wait for something that takes real time, and return the answer that ended the wait."""
    deadline = time.monotonic() + LONGEST_WAIT
    while not (answer := condition()):
        assert time.monotonic() < deadline, f"Waited {LONGEST_WAIT} s for {what}"
        time.sleep(pause)
    return answer
