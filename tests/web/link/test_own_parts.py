"""What a cabinet offers to the link."""

from unittest.mock import Mock

from kiosk.protocol.link_format import EXPORT
from kiosk.storage.cabinet import Identity
from kiosk.web.hub import Hub
from kiosk.web.link.own_parts import OwnParts


def test_the_figures_are_not_offered_while_they_count_a_throw_in_the_air(booth, tmp_path):
    hub, replica = Hub(tmp_path, None), Mock()
    hub.identity = Identity("KXTR-BNMW")
    parts = OwnParts(hub, replica, 0)

    def exports():
        hub.books = booth.books
        parts.follow((), booth.now)
        return [call.kwargs["export"] for call in replica.offer.mock_calls if EXPORT in call.args]

    booth.start("over-under")
    booth.tap("roll")
    assert exports() == []
    booth.settle()
    assert "dice total" in exports()[0]
