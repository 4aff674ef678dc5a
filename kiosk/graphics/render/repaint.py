"""Saves drawing time, by finding the parts of a frame that are unchanged or hidden."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, zip_longest
from operator import attrgetter

from pygame import Rect

from kiosk.graphics.render.draw_calls import DrawCall, Frame, Layer, Piece

_MOST_PATCHES = 48
"""More changed rectangles than this are merged into one."""
_PATCH_COST = 30_000
"""How many pixels can be redrawn in about the time that it takes to set up one more rectangle."""
_NEAR = 64
"""Rectangles that are further apart than this many pixels are never joined."""
_MOST_GROWTH = 200_000
"""A patch that would grow by this many pixels to hold scaled sprites is cut round them instead."""
_SMALLEST_HOLE = 100_000
"""The area in pixels from which a border is redrawn as four sides, leaving out its middle."""
_SMALLEST_COVER = 0.01
"""The share of the picture that a draw call must hide before what is under it is skipped."""
_BOUNDS, _SOLID, _WIDTH = attrgetter("bounds"), attrgetter("solid"), attrgetter("w")
_TRANSFORM = attrgetter("transform")


def visible(calls: list[DrawCall], views: list[Rect]) -> Iterator[tuple[Rect, list[DrawCall]]]:
    """Yield each rectangle with the draw calls that overlap it, less any that are fully hidden."""
    bounds = list(map(_BOUNDS, calls))
    for view in views:
        touching = list(map(calls.__getitem__, view.collidelistall(bounds)))
        hiding = [call for call in filter(_SOLID, touching) if _SOLID(call).contains(view)]
        yield view, touching[touching.index(hiding[-1]) :] if hiding else touching


def uncovered(frame: Frame, picture: Rect) -> Frame:
    """Return the frame with its backgrounds cut away wherever something opaque covers them."""
    covers: list[Rect] = []
    layers, least = [], _SMALLEST_COVER * picture.w * picture.h
    for calls, window in reversed(frame):
        left = calls.copy()
        for call in filter(_SOLID, reversed(calls)):
            solid = window.clip(_SOLID(call))
            if solid.w * solid.h < least:
                continue
            if call.solid == call.bounds and (over := solid.collideobjectsall(covers)):
                at = left.index(call)
                left[at : at + 1] = _cut(call, over)
            covers.append(solid)
        layers.append(Layer(left, window))
    return layers[::-1]


def _cut(call: DrawCall, holes: list[Rect]) -> list[DrawCall]:
    """Cut holes in a draw call that fills its bounds. Return what is left, if anything is."""
    pieces = cropped(call.pieces, *_outside(holes, call.bounds))
    return [DrawCall(call.texture, pieces, call.tint)] if pieces else []


def cropped(pieces: Sequence[Piece], *parts: Rect) -> list[Piece]:
    """Return the pieces that draw only what these put in the given parts of the picture."""
    overlaps = ((piece, part.clip(piece[1])) for part in parts for piece in pieces)
    return [_crop(piece, overlap) for piece, overlap in overlaps if overlap]


def _crop(piece: Piece, part: Rect) -> Piece:
    """Return the piece that draws only this part of another's place."""
    area, place = piece
    if area.size == place.size:
        return part.move(area.x - place.x, area.y - place.y), part
    across, down = area.w / place.w, area.h / place.h
    x, y = round((part.x - place.x) * across), round((part.y - place.y) * down)
    size = round(part.w * across) or 1, round(part.h * down) or 1
    return Rect((area.x + x, area.y + y), size).clamp(area), part


def changes(old: Frame, new: Frame) -> list[Rect]:
    """Return rectangles that cover every difference between two frames."""
    changed: list[Rect] = []
    nothing = Layer([], Rect())
    for before, after in zip_longest(old, new, fillvalue=nothing):
        if before.window != after.window:
            changed += _window_difference(before.window, after.window)
        if before.calls != after.calls:
            different = set(before.calls).symmetric_difference(after.calls)
            kept = _without(different, before), _without(different, after)
            if kept[0] != kept[1]:  # Some have changed places.
                moved = (pair for pair in zip_longest(*kept) if pair[0] is not pair[1])
                different.update(call for pair in moved for call in pair if call)
            shared = before.window.clip(after.window)
            changed += map(shared.clip, _drawn_areas(different))
    wholes = [
        call.bounds
        for calls, window in new
        for call in filter(_TRANSFORM, calls)
        if _TRANSFORM(call).resampled and window.colliderect(call.bounds)
    ]
    return _grown(_merged(changed), wholes)


def _grown(patches: list[Rect], wholes: list[Rect]) -> list[Rect]:
    """Return rectangles that cover these patches, and all of each of `wholes` that they touch.

    In software, part of a scaled sprite does not line up with the rest, and costs as much as all.
    """
    apart: list[Rect] = []
    grown: list[Rect] = []

    def grow(rect: Rect) -> None:
        larger = _with_all_it_touches(rect, [*wholes, *grown])
        grown[:] = *filterfalse(larger.contains, grown), larger

    for patch in patches:
        if not (touched := patch.collideobjectsall(wholes)):
            apart.append(patch)
        elif _area(_with_all_it_touches(patch, wholes)) - _area(patch) < _MOST_GROWTH:
            grow(patch)
        else:
            for whole in touched:
                grow(whole)
            apart += _outside(grown, patch)
    return grown + [patch for patch in apart if not any(each.contains(patch) for each in grown)]


def _with_all_it_touches(rect: Rect, others: list[Rect]) -> Rect:
    """Return the least rectangle round this one that holds each of the others that it touches."""
    while (larger := rect.unionall(rect.collideobjectsall(others))) != rect:
        rect = larger
    return rect


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _outside(holes: list[Rect], whole: Rect) -> list[Rect]:
    """Return the parts of a rectangle that are in none of these holes."""
    parts = [whole]
    for hole in holes:
        for at in reversed(hole.collidelistall(parts)):
            parts[at : at + 1] = around(hole.clip(parts[at]), parts[at])
    return parts


def _drawn_areas(calls: set[DrawCall]) -> Iterator[Rect]:
    for call in calls:
        if call.hole and call.hole.w * call.hole.h > _SMALLEST_HOLE:
            yield from around(call.hole, call.bounds)
        else:
            yield call.bounds


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """Return the parts of a rectangle that are above, below and beside a hole in it."""
    sides = [
        Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    ]
    return [side for side in sides if side.w > 0 < side.h]


def _without(calls: set[DrawCall], layer: Layer) -> list[DrawCall]:
    return list(filterfalse(calls.__contains__, layer.calls))


def _window_difference(one: Rect, other: Rect) -> list[Rect]:
    """Return the areas that only one of two windows shows. Windows span the picture's width."""
    if not one.colliderect(other):
        return [one, other]
    edges = sorted((one.top, other.top)), sorted((one.bottom, other.bottom))
    return [Rect(one.x, top, one.w, bottom - top) for top, bottom in edges]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Return fewer rectangles that cover these. Two are joined unless that adds many pixels."""
    patches: list[Rect] = []
    rects = sorted(filter(None, rects), key=_WIDTH, reverse=True)
    for rect in rects:
        for at in reversed(rect.inflate(2 * _NEAR, 2 * _NEAR).collidelistall(patches)):
            other = patches[at]
            both = rect.union(other)
            if both == other:
                break
            if both.w * both.h < rect.w * rect.h + other.w * other.h + _PATCH_COST:
                rect = both
                del patches[at]
        else:
            patches.append(rect)
        if len(patches) > _MOST_PATCHES:
            return [rect.unionall(rects)]
    return patches
