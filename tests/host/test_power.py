"""Powering off, with `subprocess.run` mocked. The real shut-down is tested on the virtual Pi."""

import subprocess
from unittest.mock import Mock

import pytest

from kiosk.host.power import power_off


@pytest.fixture(autouse=True)
def run(monkeypatch):
    stand_in = Mock()
    monkeypatch.setattr(subprocess, "run", stand_in)
    return stand_in


def test_logind_is_asked_to_power_off(run):
    run.return_value = Mock(returncode=0)
    assert power_off()
    assert "PowerOff" in run.call_args.args[0]


def test_a_refusal_is_logged_with_its_reason(run, caplog):
    run.return_value = Mock(returncode=1, stderr="Call failed: Access denied\n")
    assert not power_off()
    assert "Access denied" in caplog.text


@pytest.mark.parametrize("error", [FileNotFoundError(), subprocess.TimeoutExpired("busctl", 10)])
def test_an_absent_or_silent_logind_counts_as_a_refusal(run, error):
    run.side_effect = error
    assert not power_off()
