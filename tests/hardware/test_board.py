"""Detecting a Raspberry Pi."""

import pytest

from hardware import board


@pytest.mark.parametrize(
    ("model", "is_pi"),
    [(b"Raspberry Pi 5 Model B Rev 1.0\0", True), (b"Pine64 RockPro64\0", False), (None, False)],
)
def test_a_pi_is_known_by_its_model(tmp_path, monkeypatch, model, is_pi):
    monkeypatch.setattr(board, "MODEL", tmp_path / "model")
    if model:
        board.MODEL.write_bytes(model)
    assert board.on_a_pi() is is_pi
