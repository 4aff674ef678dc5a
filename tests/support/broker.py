"""A stock Mosquitto on loopback, a client to watch it with, and a proxy whose link can be cut."""

import getpass
import select
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from queue import SimpleQueue

import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from kiosk.host.mosquitto import find_mosquitto
from kiosk.settings.broker import USER
from tests.support.processes import HANG_TIMEOUT
from tests.support.web import eventually

HOST = "127.0.0.1"
MOSQUITTO = find_mosquitto()
needs_mosquitto = pytest.mark.skipif(not MOSQUITTO, reason="needs Mosquitto")


def free_port():
    with socket.create_server((HOST, 0)) as server:
        return server.getsockname()[1]


class Mosquitto:
    """A broker with the default limits. It keeps nothing on disk, so a kill loses its data."""

    def __init__(self, folder, password=""):
        self.port, self.password, self._process = free_port(), password, None
        self.address = f"{HOST}:{self.port}"
        self._config = folder / f"mosquitto-{self.port}.conf"
        lines = [f"listener {self.port} {HOST}", f"user {getpass.getuser()}"]
        if password:
            passwords = self._config.with_suffix(".passwords")
            subprocess.run(["mosquitto_passwd", "-b", "-c", passwords, USER, password], check=True)
        lines.append(f"password_file {passwords}" if password else "allow_anonymous true")
        self._config.write_text("\n".join(lines) + "\n")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_error):
        self.kill()

    def start(self):
        self._process = subprocess.Popen([MOSQUITTO, "-c", self._config], stderr=subprocess.DEVNULL)
        eventually(self._listening)

    def _listening(self):
        assert self._process.poll() is None, "Mosquitto has stopped"
        with socket.socket() as client:
            return client.connect_ex((HOST, self.port)) == 0

    def kill(self):
        self._process.kill()
        self._process.wait()

    @contextmanager
    def _client(self):
        client = Client(CallbackAPIVersion.VERSION2)
        if self.password:
            client.username_pw_set(USER, self.password)
        client.connect(HOST, self.port)
        client.loop_start()
        try:
            yield client
        finally:
            client.disconnect()
            client.loop_stop()

    def retained(self):
        """Return the retained messages, by topic."""
        arrived = SimpleQueue()
        with self._client() as client:
            client.on_message = lambda _client, _data, message: arrived.put(message)
            client.subscribe("#")
            client.publish("the-end", b"")
            found = {}
            while (message := arrived.get(timeout=HANG_TIMEOUT)).topic != "the-end":
                if message.retain:
                    found[message.topic] = bytes(message.payload)
        return found

    def publish(self, messages):
        """Publish and retain each topic and payload, and wait until the broker has them."""
        with self._client() as client:
            for topic, payload in messages:
                client.publish(topic, payload, retain=True)
            client.publish("the-end", b"", qos=1).wait_for_publish(HANG_TIMEOUT)


class Proxy:
    """Passes connections on to a broker. While `cut`, it drops their bytes and closes none."""

    def __init__(self, broker):
        self.cut, self._port, self._running = False, broker.port, True
        self._server = socket.create_server((HOST, 0))
        self.address = f"{HOST}:{self._server.getsockname()[1]}"
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_error):
        self._running = False
        self._thread.join()

    def _run(self):
        ends, dead = {}, []
        while self._running:
            for ready in select.select([self._server, *ends], [], [], 0.05)[0]:
                with suppress(OSError):
                    if ready is self._server:
                        dead.append(near := ready.accept()[0])
                        dead.append(far := socket.create_connection((HOST, self._port)))
                        ends |= {near: far, far: near}
                    elif ready in ends:
                        self._pass_on(ready, ends)
        for each in (self._server, *dead):
            each.close()

    def _pass_on(self, end, ends):
        data = b""
        with suppress(OSError):
            data = end.recv(2**16)
        if data and not self.cut:
            ends[end].sendall(data)
            return
        del ends[other := ends.pop(end)]
        if not self.cut:
            other.shutdown(socket.SHUT_RDWR)
