"""The map from GPIO numbers to header pins."""

from gpiozero.pins.mock import MockFactory

from hardware.numbering import HEADER_PIN


def test_the_header_is_as_gpiozero_knows_it():
    header = MockFactory().board_info.headers["J8"].pins
    assert {gpio: header[place].name for gpio, place in HEADER_PIN.items()} == {
        gpio: f"GPIO{gpio}" for gpio in range(2, 28)
    }
