"""Contrast on the screen, for ordinary colour vision and for three kinds of colour blindness."""

import pygame

USUAL = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
COLOUR_BLIND = {
    "protanopia": ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.052)),
    "deuteranopia": ((0.3673, 0.8606, -0.228), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
    "tritanopia": ((1.2555, -0.0767, -0.1788), (-0.0784, 0.9308, 0.1476), (0.0047, 0.6914, 0.3039)),
}
"""The matrices of Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB."""


def luminance(colour, vision=USUAL):
    """Return a colour's relative luminance, as WCAG defines it, to someone with this vision."""
    parts = [c / 3294.6 if c < 11 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    seen = (sum(a * b for a, b in zip(row, parts, strict=True)) for row in vision)
    red, green, blue = (min(1, max(0, part)) for part in seen)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other, vision=USUAL):
    """Return the ratio of two colours' luminances, from 1 to 21. Hue plays no part in it."""
    dark, light = sorted(luminance(colour, vision) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def texts_on_backgrounds(booth):
    """Yield each text on the screen, with the average colour behind it."""
    frame = booth.frame()
    texts = [call.texts[0] for layer in frame for call in layer.calls if len(call.texts) == 1]

    def is_text(call):
        # Scaled text and its ink are rounded separately.
        return any(each.ink.inflate(2, 2).contains(call.bounds) for each in texts)

    bare = [layer._replace(calls=[c for c in layer.calls if not is_text(c)]) for layer in frame]
    background = booth.presenter.display.screenshot(bare)
    for each in texts:
        yield each, pygame.transform.average_color(background, each.ink)
