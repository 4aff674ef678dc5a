"""The service pages that pair a phone and unpair them all."""

import shutil
import subprocess

import pygame
import pytest

from kiosk.protocol import pairing
from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.pairing import hashed
from kiosk.protocol.requests import Pair
from tests.support.phone import KEY, Caller


def open_page(booth):
    booth.app.web = WebAddresses(8080, ("192.168.100.123", "fd00::1"))
    booth.press("service")
    booth.choose("network", "pair")
    return booth


def pair(caller, code, phone="new"):
    return caller.send(caller.request(Pair(hashed(pairing.tidy(code))), phone)).done


def test_a_code_works_once_and_only_while_it_is_on_the_screen(booth):
    caller, old = Caller(booth), open_page(booth).rows["code"]
    booth.wait(pairing.LASTS)
    assert not pair(caller, old)
    old = booth.rows["code"]
    booth.press("roll")
    assert not pair(caller, old)
    booth.choose("pair")
    typed, scanned = booth.rows["code"], booth.rows["qr"].rpartition("=")[2]
    assert pair(caller, f" {typed.lower().replace('0', 'o')}")
    assert not pair(caller, scanned, "another")
    assert booth.labels == {"outcome": "The phone is paired."}
    assert booth.books.phones == (hashed(KEY), hashed("new"))


@pytest.mark.slow
def test_phones_outlast_a_restart_until_they_are_unpaired_with_no_web_process(build, tmp_path):
    Caller(booth := build(folder=tmp_path))
    booth.restart()
    assert booth.books.phones == (hashed(KEY),)
    booth.press("service")
    booth.choose("network", "pair")
    assert "not running" in booth.labels["outcome"]
    booth.press("roll")
    booth.choose("unpair", "yes")
    booth.restart()
    assert booth.books.phones == ()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg")
@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (480, 800)])
def test_the_qr_code_of_each_address_can_be_read_from_the_screen(build, tmp_path, size):
    booth = open_page(build(size=size))
    for host in ("192.168.100.123", "[fd00::1]"):
        booth.wait(1)
        pygame.image.save(booth.shot(), shot := tmp_path / "shot.png")
        read = subprocess.run(["zbarimg", "-q", "--raw", shot], capture_output=True, text=True)
        assert read.stdout.strip() == booth.rows["qr"]
        assert read.stdout.startswith(f"http://{host}:8080/pair?code=")
        booth.press("p1.blue")
