"""Times a card from power to the attract screen, beside an earlier commit."""

import os
import subprocess
import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.virtual_pi.booth import NEW_CARD, Booth
from tests.virtual_pi.card import make_image

HERE = Path(__file__).parent
ISOLATED = "unshare", "--mount", "--pid", "--mount-proc", "--kill-child"


class Boot(NamedTuple):
    seconds: float
    processor_seconds: float
    screens_of_text: int


def install_commit(booth: Booth, commit: str) -> None:
    """Set a card up as that commit's guide says: with a user, and its installer."""
    checkout, card = booth.folder / "checkout", booth.card
    checkout.mkdir()
    archive = subprocess.check_output(["git", "archive", commit])
    subprocess.run(["tar", "-xC", checkout], input=archive, check=True)
    offsets = [str(card.partition(number).start) for number in (1, 2)]
    with (booth.folder / "install.log").open("w") as log:
        install = *ISOLATED, HERE / "install-only.sh", card.path, *offsets, checkout
        subprocess.run(install, check=True, stdout=log, stderr=log)
    card.write("userconf.txt", "operator1:*\n")
    if b"firstboot" in card.read("cmdline.txt"):  # That step ends with a restart.
        booth.plug_in()
        booth.wait_until_off()
    booth.plug_in()
    booth.finish_booting()
    booth.restart()  # Setting the user up stops the kiosk, which has shaders still to cache.
    booth.shut_down()


def finish_card(booth: Booth) -> None:
    """Take a new card through its first boot, and leave it with the standard wiring."""
    booth.switch_on()
    booth.run(f"rm {NEW_CARD}")
    booth.shut_down()


def time_boot(card: Path, folder: Path) -> Boot:
    """Boot a copy of a card, as far as the first scene, which is the attract screen."""
    with Booth(card, folder) as booth:
        text = 0
        start = time.monotonic()
        for shot in booth.watch_boot():
            text += not (shot.is_picture or shot.is_blank)
            if shot.is_scene:
                break
        return Boot(time.monotonic() - start, booth.processor_time(), text)


def main() -> None:
    parser = ArgumentParser(prog="run.sh RELEASE boot-time", description=__doc__)
    parser.add_argument("--beside", default="fcb477c", metavar="COMMIT")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    folder = Path(os.environ["VIRTUAL_PI"])
    stand_in = folder.parent / "stand-in.img"
    image = make_image(stand_in, folder / "card.img")
    with Booth(stand_in, folder / "earlier") as earlier, Booth(image, folder / "card") as card:
        image.unlink()
        install_commit(earlier, arguments.beside)
        finish_card(card)
        boots: dict[Booth, list[Boot]] = {earlier: [], card: []}
        for number in range(arguments.rounds):
            for booth, timed in boots.items():
                name = f"{booth.folder.name}-{number + 1}"
                timed.append(boot := time_boot(booth.card.path, folder / name))
                print(f"{name}: {_in_words(boot)}", flush=True)
    old, new = (Boot(*map(median, zip(*timed, strict=True))) for timed in boots.values())
    print(f"Median for {arguments.beside}: {_in_words(old)}")
    print(f"Median for the card: {_in_words(new)}")
    print(
        f"The card takes {new.seconds / old.seconds:.0%} of the time, "
        f"and {new.processor_seconds / old.processor_seconds:.0%} of the processor time."
    )


def _in_words(boot: Boot) -> str:
    return "{:.1f} s, {:.1f} s of processor time, {:.0f} screens of text".format(*boot)


if __name__ == "__main__":
    main()
