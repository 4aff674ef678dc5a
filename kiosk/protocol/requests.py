"""What a phone can ask of the kiosk, and its answer. A form's fields have these names."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kiosk.settings.prizes import MOST_SIZES
from kiosk.storage.contest_rows import Id

Typed = Annotated[str, Meta(max_length=400)]
"""Text from a form. The kiosk checks it further, and says what is wrong with it."""
RequestId = Annotated[str, Meta(pattern=r"\A[\w-]{8,64}\Z")]
Hash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
_Size = Annotated[int, Meta(ge=0, lt=MOST_SIZES)]
_Count = Annotated[int, Meta(ge=1, le=100)]
_Stock = Annotated[int, Meta(ge=0, le=100_000)]


class _Action(Struct, frozen=True, tag=True):
    """The base of the actions."""


class Pair(_Action, frozen=True):
    """Pair the phone that asks, which has the code with this hash."""

    code: Hash


class Sell(_Action, frozen=True):
    """Sell a credit or the bundle, unless its price is no longer the one that the phone shows."""

    price: Typed
    goes: int = 1


class UndoSale(_Action, frozen=True):
    """Take back this credit and the rest of its bundle, if it is still the last sale."""

    credit: Id


class HandOver(_Action, frozen=True):
    """Give the unclaimed prize with this id, or else `release` it into stock."""

    prize: Id
    release: bool = False


class Restock(_Action, frozen=True):
    """Add to what is left of a size of prize, if it still has this name."""

    size: _Size
    name: Typed
    count: Annotated[int, Meta(ge=-100_000, le=100_000)]


class SetUp(_Action, frozen=True):
    """Change the title, the prices and the cabinet's name."""

    title: Typed
    price: Typed
    bundle: Typed
    cabinet: Typed


class SetPrizes(_Action, frozen=True):
    """Change the name and the stock of each size of prize, and the consolation."""

    sizes: Annotated[tuple[tuple[Typed, _Stock] | None, ...], Meta(max_length=MOST_SIZES)]
    """The form's rows, with None for an empty one."""
    consolation: Typed


class AddPicture(_Action, frozen=True):
    """Put an upload into use, as the logo, a slide, or the picture of a `size` of prize."""

    upload: Hash
    """Its file's name in the folder of uploads, which starts with a hash of its contents."""
    kind: Literal["logo", "slide", "prize"]
    name: Typed = ""
    """The name of its file on the phone."""
    size: Annotated[int, Meta(ge=-1, lt=MOST_SIZES)] = 0


class RemovePicture(_Action, frozen=True):
    """Remove a picture that came from a phone or a stick."""

    name: Typed


class UseGuests(_Action, frozen=True):
    """Switch `guests.enabled` on."""


class AddGuest(_Action, frozen=True):
    name: Typed


class LoadGuests(_Action, frozen=True):
    """Enrol the guests in a guests.csv, or in `pasted` text."""

    data: bytes
    pasted: bool = False


class RenameGuest(_Action, frozen=True):
    guest: Id
    name: Typed


class HideGuest(_Action, frozen=True):
    guest: Id
    hidden: bool


class MergeGuest(_Action, frozen=True):
    guest: Id
    into: Id


class ForgetGuests(_Action, frozen=True):
    """Delete every guest."""


class SetCounting(_Action, frozen=True):
    """Count the `best` few of each guest's first few `goes`."""

    best: _Count
    goes: _Count


class MarkAbsent(_Action, frozen=True):
    guest: Id


class RunFinal(_Action, frozen=True):
    """Do one of the things in `operator/final.py`."""

    step: Literal["close", "open", "take-over", "call-again", "stop-waiting"]


StallAction = Sell | UndoSale | HandOver | Restock
SetUpAction = SetUp | SetPrizes | UseGuests
PictureAction = AddPicture | RemovePicture
GuestAction = (
    AddGuest | RenameGuest | HideGuest | MergeGuest | ForgetGuests | SetCounting | MarkAbsent
) | RunFinal
Action = Pair | StallAction | SetUpAction | PictureAction | GuestAction | LoadGuests


class Request(Struct, frozen=True, tag=True):
    """An action. However often a request with one `id` arrives, it is carried out only once."""

    id: RequestId
    since: int
    """The number of the latest receipt when it was first sent. Its own cannot be an earlier one."""
    phone: Hash
    """The hash of the key of the phone that sent it."""
    action: Action


class Answer(Struct, frozen=True, tag=True):
    """What came of a request, in translated words. It is sent once that is on the disk."""

    id: str
    done: bool
    """Whether the request was carried out, and not refused."""
    text: str
    details: tuple[str, ...] = ()
    """Whatever else the operator should read, such as a list's problems."""
    writes: int = 0
    """The store's count of writes, by which a reader can tell that it has the effect."""
