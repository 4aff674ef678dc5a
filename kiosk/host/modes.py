"""Chooses a window's size, and the display mode for full screen."""

from collections.abc import Sequence

import pygame

Size = tuple[int, int]

MOST_LINES = 1080
"""The most pixels on the picture's shorter side."""
LONGEST_SIDE = 2048
"""The most pixels on its longer side, which is a Pi 3's largest texture."""
_SIXTY_HERTZ = 60


def fit_to_desktop(size: Size) -> Size:
    """Return a window size, shrunk if need be to leave room for the title bar and the task bar."""
    w, h = pygame.display.get_desktop_sizes()[0]
    scale = min(1.0, 0.95 * w / size[0], 0.85 * h / size[1])
    return round(size[0] * scale), round(size[1] * scale)


def open_fullscreen(title: str) -> pygame.Window:
    """Open a full-screen window in the mode from `choose_mode`, at 60 Hz if that is a new mode."""
    pygame.mouse.set_visible(False)
    desktop = pygame.display.get_desktop_sizes()[0]
    size = choose_mode(desktop, pygame.display.list_modes())
    if size == desktop:
        return pygame.Window(title, size, fullscreen_desktop=True)
    window = pygame.Window(title, size)
    _ask_for_rate(window, size, _SIXTY_HERTZ)
    window.set_fullscreen()
    return window


def refresh_rate(*, fullscreen: bool) -> int:
    """Return the frames a second to expect of a window: 60, or fewer on a slower display."""
    if fullscreen and min(pygame.display.get_desktop_sizes()[0]) > MOST_LINES:
        return _SIXTY_HERTZ
    return min(pygame.display.get_desktop_refresh_rates()[0] or _SIXTY_HERTZ, _SIXTY_HERTZ)


def choose_mode(desktop: Size, modes: Sequence[Size] | int) -> Size:
    """Return the desktop's mode or, if that is over 1080 lines, the largest mode that is not."""
    if min(desktop) <= MOST_LINES or isinstance(modes, int):
        return desktop
    fitting = [mode for mode in modes if min(mode) <= MOST_LINES and max(mode) <= LONGEST_SIDE]
    return max(fitting, key=lambda mode: (min(mode), max(mode) <= 1920, max(mode)), default=desktop)


def _ask_for_rate(window: pygame.Window, size: Size, hertz: int) -> None:
    """Ask SDL directly for a refresh rate, as pygame has no call for it.

    SDL would otherwise keep the 4K mode's rate, which is often 30 Hz.
    """
    import ctypes

    sdl = ctypes.CDLL(pygame.display.__file__)
    if hasattr(sdl, "SDL_SetWindowDisplayMode"):
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        mode = (ctypes.c_int * 6)(0, *size, hertz)  # SDL_DisplayMode: format, w, h, rate, pointer
        sdl.SDL_SetWindowDisplayMode(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)), mode)
