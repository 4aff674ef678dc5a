"""Pictures for tests, and a booth that has a settings file to put them beside and a stick."""

from PIL import Image

from kiosk.runtime.virtual import VirtualKiosk
from kiosk.settings.source import Source
from tests.booth import Booth, settings_with

MAGENTA, GREEN = (255, 0, 255), (0, 255, 0)


def picture(path, colour=MAGENTA, size=(400, 300), mode="RGB", **options):
    """Save a picture of one colour, and return its path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new(mode, size, colour).save(path, **options)
    return path


class Stall(Booth):
    """A booth whose settings file is in `root/boot`, data in `root/data` and stick `root/stick`."""

    def __init__(self, root, *, size=(960, 540), **tables):
        self.settings = settings_with(**tables)
        self._options = {"root": root, "size": size, **tables}
        for name in ("boot", "stick"):
            (root / name).mkdir(exist_ok=True)
        VirtualKiosk.__init__(
            self,
            self.settings,
            size=size,
            folder=root / "data",
            source=Source(root / "boot" / "kiosk.toml"),
            stick=root / "stick",
        )

    @property
    def pictures(self):
        return self.files.pictures

    @property
    def in_force(self):
        """The settings, with the service menu's choices applied."""
        return self.app.services.autosave.settings

    def wait_for_slide(self):
        """Wait until the next slide is fully on show, and return its name."""
        for wanted in (False, True):
            for _ in range(400):
                if (self.showing == "slide") == wanted:
                    break
                self.wait(0.25)
        self.wait(1)
        return self.slide
