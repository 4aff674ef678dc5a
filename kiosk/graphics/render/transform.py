"""Scales, turns, moves and fades draw calls, for `Stage.transformed`. All sizes are in pixels."""

import math
from collections.abc import Sequence

from pygame import Rect

from kiosk.graphics.box import Point
from kiosk.graphics.render.draw_calls import DrawCall, Matrix, Piece, TextRun, Transform
from kiosk.graphics.render.repaint import around, cropped

_NEGLIGIBLE = 1e-4
"""A change of scale, or a turn in degrees, that is too small to draw."""


def matrix_of(about: Point, scale: Point, degrees: float, move: Point) -> Matrix:
    """Return the matrix that scales and then turns clockwise about a point, and then moves."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    a, b, c, d = cos * scale[0], -sin * scale[1], sin * scale[0], cos * scale[1]
    x, y = about
    return a, b, c, d, x + move[0] - a * x - b * y, y + move[1] - c * x - d * y


def _product(outer: Matrix, inner: Matrix) -> Matrix:
    (a, b, c, d, _x, _y), (e, f, g, h, x, y) = outer, inner
    return a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h, *_mapped(outer, (x, y))


def _mapped(matrix: Matrix, point: Point) -> Point:
    (a, b, c, d, dx, dy), (x, y) = matrix, point
    return a * x + b * y + dx, c * x + d * y + dy


def _corners(matrix: Matrix, rect: Rect) -> tuple[list[float], list[float]]:
    """Return the x and the y of a rectangle's corners after a transform, each in rising order."""
    points = [_mapped(matrix, (x, y)) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom)]
    return sorted(x for x, _y in points), sorted(y for _x, y in points)


def _scaled(pieces: Sequence[Piece], sx: float, sy: float, dx: float, dy: float) -> list[Piece]:
    """Scale and move the pieces' places. Edges are rounded, so pieces that touched still do."""
    scaled = []
    for area, (x, y, w, h) in pieces:
        left, right, top = round(x * sx + dx), round((x + w) * sx + dx), round(y * sy + dy)
        if sx < 0:
            left, right = right, left
        if place := Rect(left, top, right - left, round((y + h) * sy + dy) - top):
            scaled.append((area, place))
    return scaled


def transformed(
    call: DrawCall, matrix: Matrix, alpha: float, picture: Rect, clip: Rect | None = None
) -> DrawCall | None:
    """Return a draw call after a transform, or None if nothing is left of it.

    A camera gives the `clip` that its text records are cut down to.
    """
    opacity = round(call.alpha * alpha)
    if (
        earlier := call.transform
    ):  # Start again from the original, so that rounding does not add up.
        call, matrix = earlier.source, _product(matrix, earlier.matrix)
    a, b, c, d, x, y = matrix
    sy = math.hypot(b, d)
    if not (sy and opacity):
        return None
    # SDL draws a rectangle and then turns it, so work out where it lies before that turn. It
    # cannot shear, so only the middle of the call follows a shear.
    cos, sin, degrees = d / sy, -b / sy, math.degrees(math.atan2(-b, d))
    sx, shear = cos * a + sin * c, cos * c - sin * a
    dx, dy = cos * x + sin * y, cos * y - sin * x + shear * call.bounds.centerx
    degrees *= abs(degrees) > _NEGLIGIBLE
    resized = max(abs(abs(sx) - 1), abs(sy - 1)) > _NEGLIGIBLE
    if not resized:
        sx, sy, dx, dy = round(sx), 1, round(dx), round(dy)
    pieces, upright = _scaled(call.pieces, sx, sy, dx, dy), sx > 0 and not degrees
    background = upright and call.solid == call.bounds
    if background and resized:
        # Software would otherwise scale all of it into a scratch surface of many megabytes.
        pieces = cropped(pieces, picture) or pieces
    if not pieces:
        return None
    result = DrawCall(call.texture, pieces, call.tint, opacity)
    result.transform = Transform(call, matrix, degrees, sx < 0, resized or not upright)
    if degrees:
        xs, ys = _corners(matrix_of((0, 0), (1, 1), degrees, (0, 0)), result.bounds)
        result.bounds = Rect(xs[0] - 3, ys[0] - 3, xs[3] - xs[0] + 8, ys[3] - ys[0] + 8)
    elif upright:
        if call.solid and opacity == 255:
            for _area, solid in _scaled([(call.solid, call.solid)], sx, sy, dx, dy):
                result.solid = result.bounds if background else solid.inflate(-2, -2)
        if call.hole and not resized:
            result.hole = call.hole.move(dx, dy)
    if call.texts:
        runs = (_text_run(run, matrix, abs(sx), sy, clip) for run in call.texts)
        result.texts = tuple(run for run in runs if run.ink)
    return result


def _text_run(run: TextRun, matrix: Matrix, sx: float, sy: float, clip: Rect | None) -> TextRun:
    """Return a text's record after a transform. Its rectangles move and scale, but stay upright."""
    box, ink = (
        Rect(0, 0, round(rect.w * sx), round(rect.h * sy)).move_to(
            center=_mapped(matrix, rect.center)
        )
        for rect in (run.box, run.ink)
    )
    size = round(run.size * math.sqrt(sx * sy))
    return run._replace(box=box, ink=clip.clip(ink) if clip else ink, size=size)


def backdrop_of(calls: Sequence[DrawCall], picture: Rect) -> Rect | None:
    """Return the bounds of the background that makes these calls a whole scene, if one does."""
    for call in calls:
        solid = call.solid
        if solid and solid.w >= picture.w and solid.y <= 0 and 2 * solid.h > picture.h:
            return solid.clip(picture)
    return None


def edge_fillers(calls: Sequence[DrawCall], matrix: Matrix, backdrop: Rect) -> list[DrawCall]:
    """Return the strips of a scene's backgrounds, unmoved, that a transform would leave bare."""
    xs, ys = _corners(matrix, backdrop)
    left, top = math.ceil(xs[1]), math.ceil(ys[1])
    covered = backdrop.clip(left, top, int(xs[2]) - left, int(ys[2]) - top)
    bare = around(covered, backdrop) if covered else [backdrop]
    fillers = []
    for call in calls:
        if call.solid == call.bounds and (pieces := cropped(call.pieces, *bare)):
            fillers.append(DrawCall(call.texture, pieces, call.tint))
    return fillers
