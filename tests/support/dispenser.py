"""A model of a ticket dispenser on two mock pins, and a booth that has one."""

from tests.hardware.bench import fake_timers
from tests.support.cabinet import Cabinet

ENABLE, NOTCH = 25, 15
WIRES = {"enable_pin": ENABLE, "notch_pin": NOTCH}
TICKET_MS, NOTCH_MS = 250, 20
"""The motor's time for one ticket, and for its notch to pass the sensor."""


class Mechanism:
    """A strip of `stack` tickets, which moves while the enable pin is high.

    The notch line is low while the sensor sees no paper: at each notch, and after the last ticket.
    """

    def __init__(self, stack=1000):
        self.stack, self.jammed, self.unplugged = stack, False, False
        self.moved = NOTCH_MS
        """The strip's position, in milliseconds of the motor."""

    @property
    def out(self):
        """How many tickets have come out."""
        return self.moved // TICKET_MS

    def refill(self):
        self.stack, self.moved = self.out + 1000, self.out * TICKET_MS + NOTCH_MS

    def run(self, board, ms):
        """Let a short time pass, and set the notch line."""
        enable, notch = board.pin(ENABLE), board.pin(NOTCH)
        if enable.function == "output" and enable.state and not (self.jammed or self.unplugged):
            self.moved = min(self.moved + ms, self.stack * TICKET_MS)
        clear = self.moved % TICKET_MS < NOTCH_MS and not self.unplugged
        (notch.drive_low if clear else notch.drive_high)()


class TicketBooth(Cabinet):
    """A cabinet with a dispenser, whose prize for any win pays five tickets."""

    def __init__(self, *, mechanism=None, **options):
        self.mechanism = mechanism or Mechanism()
        self._timers = fake_timers()
        self._timers.start()
        usual = {"prizes": {"cash_out": 101, "stock": 50}, "tickets": WIRES | {"per_prize": 5}}
        super().__init__(**usual | options)
        self._options["mechanism"] = self.mechanism

    @property
    def running(self):
        return ENABLE in self.shining

    def wait(self, seconds):
        """Let time pass, in steps of 10 ms while the motor runs or a notch is being judged."""
        until = self.now + seconds
        while self.now < until:
            self.mechanism.run(self.board, 0)
            busy = self.board.pin(ENABLE).state or self.panel.deadline < self.now + 0.3
            super().wait(min(until - self.now, 0.01 if busy else 0.25))
            self.mechanism.run(self.board, 10 * busy)

    def reach_the_claim(self):
        """Win a prize, and stop on the screen that offers it."""
        self.win()
        while self.screen != "prize":
            self.press("roll")

    def close(self):
        super().close()
        self._timers.stop()
