"""Sound effects of dice, chips and a heart, by modal synthesis: objects that ring when struck."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from assets.audio import studio
from assets.audio.spec import RATE

Strikes = Iterator[tuple[float, np.ndarray]]
"""Sounds, each with its start in seconds."""


@dataclass(frozen=True)
class Body:
    """The acoustic model of an object or a surface."""

    modes: tuple[float, ...]
    """Its resonant frequencies, in Hz."""
    decay: float
    """Seconds for the lowest mode to fall to 1/e. Higher ones decay faster."""
    scrape: float
    """How much noise the contact makes."""

    def struck(self, force: float, rng: Generator) -> np.ndarray:
        """Return the sound of one strike, varied at random as if each hit a different spot."""
        time = np.arange(studio.frames(8 * self.decay)) / RATE
        modes = np.array(self.modes)[:, None] * rng.normal(1, 0.035, (len(self.modes), 1))
        decays = self.decay * np.sqrt(self.modes[0] / modes)
        rings = np.sin(2 * np.pi * modes * time) * np.exp(-time / decays)
        noise = rng.standard_normal(len(time)) * np.exp(-2 * time / self.decay)
        contact = studio.filtered(noise, "bandpass", (self.modes[0], self.modes[-1]))
        sound = rng.uniform(0.3, 1, len(modes)) @ rings + self.scrape * contact
        return np.asarray(force * sound / np.abs(sound).max())


DIE = Body((1900, 2750, 3600, 4900, 6700, 8800), decay=0.005, scrape=2.5)
CHIP = Body((2900, 4300, 5600, 7400, 9900), decay=0.009, scrape=1.5)
CUP = Body((480, 760, 1130, 1650), decay=0.011, scrape=3)
FELT = Body((170, 290, 450, 720, 1100), decay=0.016, scrape=4)
RAIL = Body((130, 240, 410, 680, 1250), decay=0.028, scrape=3)
CHEST = Body((72, 115, 175, 260, 390), decay=0.06, scrape=1.5)

RAIL_AT = 0.4
"""Seconds into a throw at which the dice hit the rail."""
BOUNCES_AT = (0.72, 0.98)
"""Seconds into a throw at which they bounce on the felt."""


def _knock(at: float, force: float, surface: Body, rng: Generator) -> Strikes:
    """Yield the sounds of a die hitting a surface, where both ring."""
    yield at, surface.struck(0.7 * force, rng)
    yield at, DIE.struck(force, rng)


def _settle(at: float, force: float, body: Body, gap: float, rng: Generator) -> Strikes:
    """Yield four bounces, each quieter and sooner than the last."""
    for _ in range(4):
        yield at, body.struck(force, rng)
        at += gap * rng.uniform(0.8, 1.2)
        gap *= 0.68
        force *= 0.55


def _shake(rng: Generator) -> Strikes:
    """Yield one shake of the cup, out and back, so that repeats keep an even rhythm."""
    for start, force in ((0, 1), (0.15, 0.8)):
        yield from _knock(start, force, CUP, rng)
        yield from _knock(start + 0.024, 0.8 * force, CUP, rng)
        yield from _settle(start + 0.045, 0.7 * force, DIE, 0.032, rng)


def _throw(rng: Generator) -> Strikes:
    yield from _settle(0, 0.45, DIE, 0.025, rng)
    air = studio.filtered(rng.standard_normal(studio.frames(RAIL_AT)), "bandpass", (500, 2200))
    yield 0, 0.07 * air * np.hanning(len(air)) ** 2
    for at, force, surface in zip(
        (RAIL_AT, *BOUNCES_AT), (1, 0.7, 0.5), (RAIL, FELT, FELT), strict=True
    ):
        yield from _knock(at, force, surface, rng)
        yield from _knock(at + rng.uniform(0.025, 0.04), 0.8 * force, surface, rng)
        yield from _settle(at + 0.08, 0.3 * force, DIE, 0.04, rng)


def _land(rng: Generator) -> Strikes:
    yield from _knock(0, 1, FELT, rng)
    yield from _knock(0.045, 0.8, FELT, rng)
    yield from _settle(0.08, 0.55, DIE, 0.036, rng)


def _chip(rng: Generator) -> Strikes:
    yield 0, FELT.struck(0.3, rng)
    yield from _settle(0, 1, CHIP, 0.03, rng)
    yield from _settle(0.018, 0.7, CHIP, 0.03, rng)


def _pay(rng: Generator) -> Strikes:
    """Yield the sounds of a dealer cutting three stacks of chips."""
    for stack in (0, 0.19, 0.37):
        yield stack, FELT.struck(0.35, rng)
        for chip in range(4):
            yield from _settle(stack + 0.031 * chip, rng.uniform(0.6, 1), CHIP, 0.017, rng)


def _rake(rng: Generator) -> Strikes:
    """Yield the sounds of a stack that topples, and is dragged away across the felt."""
    yield 0, RAIL.struck(0.4, rng)
    yield from _settle(0, 0.8, CHIP, 0.022, rng)
    drag = studio.filtered(rng.standard_normal(studio.frames(0.6)), "bandpass", (350, 1800))
    yield 0, 0.3 * drag * np.hanning(len(drag))
    for at in rng.uniform(0.04, 0.52, 18):
        clink = CHIP.struck((0.75 - at) * rng.uniform(0.6, 1), rng)
        yield at, studio.filtered(clink, "lowpass", 7000 - 8000 * at)


def _heartbeat(rng: Generator) -> Strikes:
    """Yield four double beats, each sooner and harder than the last."""
    for at, force in ((0, 0.75), (0.56, 0.82), (1.08, 0.9), (1.56, 1)):
        for delay, share in ((0, 1), (0.17, 0.7)):
            # Saturation adds the overtones that a small speaker can play.
            yield at + delay, force * share * np.tanh(CHEST.struck(2.5, rng))


FOLEY = {
    "dice-shake": (_shake, 0.3),
    "dice-throw": (_throw, 1.2),
    "dice-land": (_land, 0.25),
    "chip": (_chip, 0.15),
    "chips-pay": (_pay, 0.62),
    "chips-rake": (_rake, 0.65),
    "heartbeat": (_heartbeat, 2),
}
"""Each effect's generator and its length in seconds, by cue name."""


def render(cue: str) -> np.ndarray:
    """Return the mono audio of the effect with this name."""
    action, seconds = FOLEY[cue]
    dry = studio.layered(action(np.random.default_rng(7)))
    heard = studio.layered([(0, dry), (0, 0.25 * studio.reverberation(dry, 0.25))])
    return studio.cut(heard, seconds, fade=0.03)
