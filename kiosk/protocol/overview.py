"""What the operator's page shows of the stall. It has no dice or picks, and no counts of them."""

from msgspec import Struct

from kiosk.protocol.requests import Sell, SetPrizes, SetUp


class AskForOverview(Struct, frozen=True, tag=True):
    """Asks for an `Overview`. The kiosk makes one only while a phone is looking."""


class LastSale(Struct, frozen=True):
    """The sale that can be undone: a credit's id, how many would go, and the money to hand back."""

    credit: str
    goes: int
    money: str


class Stock(Struct, frozen=True):
    """One size of prize. Each `picture` here is a file's name in the folder of copies, or ""."""

    name: str
    title: str
    left: int
    total: int
    picture: str


class Unclaimed(Struct, frozen=True):
    """A prize whose winner has left."""

    id: str
    title: str
    player: str
    game: str
    picture: str


class ShownPicture(Struct, frozen=True):
    """A picture in use, which can be removed if it was `loaded` from a phone or a stick."""

    name: str
    picture: str
    loaded: bool


class PictureSlot(Struct, frozen=True):
    """A prize or the consolation, with its picture if it has one."""

    size: int
    title: str
    shown: ShownPicture | None


class Overview(Struct, frozen=True, tag=True, kw_only=True):
    """The stall as it is now. Its texts are translated."""

    receipts: int
    """The number of the latest receipt."""
    at_rest: bool
    """Whether all that has been thrown or revealed has been shown, so that counts may be read."""

    takings: str
    goes: int
    credits: int
    on_sale: tuple[Sell, ...]
    last_sale: LastSale | None
    notices: tuple[tuple[str, tuple[str, ...]], ...]
    """Each notice's title and details."""

    stock: tuple[Stock, ...]
    unclaimed: tuple[Unclaimed, ...]
    given: tuple[tuple[int, str], ...]
    """The number and the title of each of the last few prizes that were given."""
    on_course: bool | None
    """Whether no prize is being withheld to make the stock last, or None if it is not paced."""

    set_up: SetUp
    prizes: SetPrizes
    guests: bool
    logo: ShownPicture | None
    slides: tuple[ShownPicture, ...]
    prize_pictures: tuple[PictureSlot, ...]
