"""Starts the virtual day without the library that the live kiosk leaves out too."""

from kiosk.host.memory import leave_out_openssl


def run(_began):
    leave_out_openssl()
    from tests.soak import day

    day.run()
