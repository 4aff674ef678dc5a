"""For each back end, a way to move a button from another thread: `move(button, down, at)`."""

from tests.benchmark.probes.driver import move_pin


def gpio(settings):
    from gpiozero import Device

    pins = {name: Device.pin_factory.pin(number) for name, number in settings.button_pins.items()}
    return lambda button, down, at: move_pin(pins[button], down, at)


def keyboard(settings):
    import pygame

    from hardware.keyboard import key_code

    def move(button, down, _at):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, key=key_code(settings.key_names[button])))

    return move


def usb(settings):
    """Plug in one of SDL's virtual joysticks, wired in the default order."""
    import ctypes

    import pygame

    sdl = ctypes.CDLL(pygame.joystick.__file__)
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(0, 0, len(settings.buttons), 0)
    joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def move(button, down, _at):
        sdl.SDL_JoystickSetVirtualButton(joystick, settings.buttons.index(button), int(down))

    return move


FINGERS = {"gpio": gpio, "keyboard": keyboard, "usb": usb}
