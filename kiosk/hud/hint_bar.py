"""The hint bar along the bottom, which says what each button does and shows each press."""

from itertools import combinations, groupby, pairwise
from typing import Literal, NamedTuple

from kiosk.core import Button, Controls, _
from kiosk.core.buttons import ButtonKind, kind_of
from kiosk.flow.choices import MORE, YOUR_NAME
from kiosk.flow.current_screen import LastPress
from kiosk.games.game import JOIN
from kiosk.graphics import LEFT, PLAIN, Box, Stage, shapes, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.graphics.text.renderer import LARGE, Face
from kiosk.screens.guests.words import TAP_BOTH
from kiosk.screens.rematch import tally

PRESS_SHOWN = 0.14
"""Seconds for which a pressed button is drawn down."""
DEMO_LABEL = 190
"""The width of the "Demo" label. A lone hint, as in attract, keeps clear of it."""
_KINDS: tuple[ButtonKind, ...] = ("red", "blue", "roll")
_GAP = 36
_LEAST_LARGE_LINE = 78
"""The least height of a line of hints in large text, which it has above a warning."""
_TWO_LINES = 70
"""The least height of a row in which a hint may wrap."""
_PITCH = 2.4
"""The width that a button takes, in radii."""
_TAP, _TAP_PITCH = 14, 32
"""The radius of each of a hint's `taps`, and the width that it takes."""


class Hint(NamedTuple):
    """One or more button icons, and the translated text beside them."""

    kinds: tuple[ButtonKind | Literal["leave"], ...]
    text: str
    live: bool
    """Whether it is drawn lit, because a press does something."""
    taps: tuple[ButtonKind, ...] = ()
    """The buttons to tap in turn, which are drawn small."""


def hints(controls: Controls, instead: str = "") -> list[Hint]:
    """Return the hints for these controls. Neighbours with the same label share one.

    "Join" is left to the seats' cards, unless it is all that a kind of button does. With no
    controls, the hint says what to do `instead`, or else to wait.
    """

    def label(kind: str) -> str:
        labels = dict.fromkeys(
            label for button, label in controls.items() if kind_of(button) == kind
        )
        return " / ".join(map(_, [label for label in labels if label != JOIN] or labels))

    idle = _("Not used") if controls else instead or _("Wait…")
    return [Hint(tuple(kinds), text or idle, bool(text)) for text, kinds in groupby(_KINDS, label)]


def draw(
    stage: Stage,
    controls: Controls,
    last_press: LastPress,
    warning: str,
    crowns: tally.Counts = (),
    *,
    may_leave: bool,
    code: tuple[ButtonKind, ...] = (),
    may_name: bool = False,
    instead: str = "",
) -> None:
    """Draw the hint bar, with any warning for the operator under it, and any crowns that fit.

    A `code` is the run of taps that opens "More", to show in place of the hold to leave. If
    someone `may_name` themselves, the hint for that comes before either. `instead` is for `hints`.
    """
    pressed = last_press.buttons if stage.anim.within(last_press.at, PRESS_SHOWN) else ()
    accepted = bool(pressed) and last_press.accepted
    extras = _extras(code, may_leave=may_leave, may_name=may_name)
    kinds = frozenset(map(kind_of, pressed))
    _bar(stage, tuple(controls.items()), instead, warning, crowns, extras, kinds, accepted)


def draw_background(stage: Stage) -> None:
    """Draw the hint bar's background, down to the bottom of the picture."""
    line, bar = stage.full.split_y(stage.hint_bar.y)[1].split_y(5)
    stage.fill(line, theme.gold)
    stage.fill(bar, theme.night)


def draw_base(stage: Stage, warning: str) -> Box:
    """Draw the background and any warning for the operator, and return the box that is left."""
    box = stage.hint_bar.split_y(5)[1]
    draw_background(stage)
    if stage.large_text:
        box = stage.hint_bar.split_y(stage.reading.bottom + 8 - stage.hint_bar.y)[1]
        stage.fill(Box(0, box.y - 3, stage.full.w, 3), theme.rim)
    if warning:
        box, ribbon = box.split_y(-76 if stage.portrait else -42)
        stage.fill(Box(0, ribbon.y, stage.full.w, ribbon.h), theme.gold)
        stage.text(warning, ribbon.inset(16, 0), 30, theme.ink, face=PLAIN)
    return box


@cached_drawing
def _bar(
    stage: Stage,
    controls: tuple[tuple[Button, str], ...],
    instead: str,
    warning: str,
    crowns: tally.Counts,
    extras: tuple[tuple[Hint, ...], ...],
    pressed: frozenset[ButtonKind],
    accepted: bool,
) -> None:
    box = draw_base(stage, warning)
    found = hints(dict(controls), instead)
    if stage.large_text:  # Leave out the buttons that do nothing, to make room.
        found = [hint for hint in found if hint.live] or found
    for last in extras:
        lines = _lines(stage, [*found, *last], box)
        rows = box.inset(20, 0).rows(*[1] * len(lines))
        if all(_fits(stage, line, row) for line, row in zip(lines, rows, strict=True)):
            break
    corner, rest = rows[0].split_x(tally.row_width(crowns), _GAP)
    fits = sum(_widths(stage, lines[0], min(PLAIN.sizes))) <= _room(stage, lines[0], rest)
    if crowns and fits and not stage.large_text:
        tally.row(stage, crowns, corner)
        rows[0] = rest
    for line, row in zip(lines, rows, strict=True):
        _line(stage, line, row, pressed, accepted=accepted)


def _extras(
    code: tuple[ButtonKind, ...], *, may_leave: bool, may_name: bool
) -> tuple[tuple[Hint, ...], ...]:
    """Return the ways to end the row of hints, best first. The first that fits is shown."""
    ways: list[tuple[Hint, ...]] = [(hint,) for hint in _ways_out(code, may_leave=may_leave)]
    if may_name:
        long, short = (Hint(("leave",), _(text), live=True) for text in (TAP_BOTH, YOUR_NAME))
        ways = [*((long, *way) for way in ways), (long,), (short,), *ways]
    return *ways, ()


def _ways_out(code: tuple[ButtonKind, ...], *, may_leave: bool) -> list[Hint]:
    """Return the hints that say how to leave, longest first."""
    if code:
        texts = _("Tap for more, or to leave"), _(MORE.label)
        return [Hint((), text, live=False, taps=code) for text in texts]
    return [Hint(("leave",), _("Hold both to leave"), live=False)] if may_leave else []


def _lines(stage: Stage, found: list[Hint], box: Box) -> list[list[Hint]]:
    """Share out hints between the lines of the bar."""
    if stage.large_text:
        return _large_lines(stage, found, box)
    half = (len(found) + 1) // 2
    return [found[:half], found[half:]] if stage.portrait and len(found) > 1 else [found]


def _large_lines(stage: Stage, found: list[Hint], box: Box) -> list[list[Hint]]:
    """Share out hints in large text between as few lines as they need, and a box has room for."""
    ways = (
        [found[start:end] for start, end in pairwise((0, *breaks, len(found)))]
        for count in range(int(box.h // _LEAST_LARGE_LINE))
        for breaks in combinations(range(1, len(found)), count)
    )

    def crowding(line: list[Hint]) -> float:
        room = _room(stage, line, box.inset(20, 0))
        return max(1, sum(_widths(stage, line, max(LARGE.sizes))) / room)

    return min(ways, key=lambda lines: max(map(crowding, lines)))


def _face(stage: Stage) -> Face:
    return LARGE if stage.large_text else PLAIN


def _radius(stage: Stage, box: Box) -> int:
    """Return the radius of the buttons in a row of hints."""
    return 40 if stage.large_text else 30 if box.h > 80 else 21


def _tap_size(stage: Stage) -> int:
    """Return how many times their usual size the buttons of a run of taps are."""
    return 2 if stage.large_text else 1


def _indent(stage: Stage, line: list[Hint]) -> int:
    return DEMO_LABEL if len(line) == 1 and not stage.large_text else 0


def _room(stage: Stage, line: list[Hint], box: Box) -> float:
    """Return the width that a row of hints has for its words."""
    icons = sum(len(hint.kinds) * _PITCH * _radius(stage, box) + 10 for hint in line)
    icons += sum(len(hint.taps) * _TAP_PITCH * _tap_size(stage) for hint in line)
    return box.w - _indent(stage, line) - icons - _GAP * (len(line) - 1)


def _widths(stage: Stage, line: list[Hint], size: int) -> list[float]:
    return [stage.text_width(hint.text, size, _face(stage)) for hint in line]


def _sizes(stage: Stage, line: list[Hint], box: Box) -> tuple[int, ...]:
    """Return the sizes of text that a row of hints may have, largest first."""
    return _face(stage).sizes[box.h < _TWO_LINES or len(line) > 3 : 3]


def _least_widths(stage: Stage, line: list[Hint], box: Box) -> list[float]:
    """Return the width that each hint's words need, on two lines if the row is high enough."""
    size, face = min(_sizes(stage, line, box)), _face(stage)
    if stage.large_text or box.h < _TWO_LINES:
        return _widths(stage, line, size)

    def wrapped(text: str) -> float:
        words = text.split(" ")
        return min(
            max(stage.text_width(" ".join(part), size, face) for part in (words[:at], words[at:]))
            for at in range(len(words))
        )

    # Text is given a third line in a box of less than half its width.
    return [max(wrapped(it.text), stage.text_width(it.text, size, face) / 2 + 2) for it in line]


def _fits(stage: Stage, line: list[Hint], box: Box) -> bool:
    return sum(_least_widths(stage, line, box)) <= _room(stage, line, box)


def _size_and_widths(stage: Stage, line: list[Hint], box: Box) -> tuple[int, list[float]]:
    """Return the largest size at which a row of hints fits, and the width of each hint's words.

    If no size does, the hints that save the most by it are wrapped.
    """
    room = _room(stage, line, box)
    for size in _sizes(stage, line, box):
        widths = _widths(stage, line, size)
        if sum(widths) <= room:
            return size, widths
    least = _least_widths(stage, line, box)
    for at in sorted(range(len(line)), key=lambda at: least[at] - widths[at]):
        if sum(widths) > room:
            widths[at] = least[at]
    squeeze = min(1.0, room / sum(widths))
    return size, [width * squeeze for width in widths]


def _line(
    stage: Stage, line: list[Hint], box: Box, pressed: frozenset[ButtonKind], *, accepted: bool
) -> None:
    """Draw one centred row of hints, at the largest size that fits."""
    radius, indent, room = _radius(stage, box), _indent(stage, line), _room(stage, line, box)
    pitch, face, tap_size = _PITCH * radius, _face(stage), _tap_size(stage)
    size, widths = _size_and_widths(stage, line, box)
    x = box.x + max(indent, (indent + room - sum(widths)) / 2)
    for (kinds, text, live, taps), width in zip(line, widths, strict=True):
        for tap in taps:
            at = x + _TAP_PITCH * tap_size / 2, box.centre[1]
            stage.shape(shapes.button, tap, _TAP * tap_size, at=at)
            x += _TAP_PITCH * tap_size
        for kind in kinds:
            at = x + pitch / 2, box.centre[1]
            down = kind in pressed
            if kind == "leave":
                stage.shape(shapes.button, "red", radius * 2 // 3, at=(at[0] - radius / 2, at[1]))
                stage.shape(
                    shapes.button, "blue", radius * 2 // 3, at=(at[0] + radius * 0.6, at[1])
                )
            else:
                stage.shape(shapes.button, kind, radius, accepted if down else live, down, at=at)
            x += pitch
        label = Box(x + 10, box.y, width, box.h)
        stage.text(text, label, size, theme.cream if live else theme.mist, face=face, align=LEFT)
        x += 10 + width + _GAP
