"""The House's characters, and the endings of Split or Steal."""

import pytest

from kiosk.games.split_or_steal import rules

PICKS = {"-": "split", "x": "steal"}


def house_answers(character, yours):
    """Return a character's picks against yours, where `x` is a steal and `-` a split."""
    history = []
    for pick in yours:
        history.append((PICKS[pick], rules.house_pick(character, history, coin="steal")))
    return "".join("x" if mine == "steal" else "-" for _, mine in history)


@pytest.mark.parametrize(
    ("character", "yours", "answers"),
    [
        ("copycat", "-x-xx--", "--x-xx-"),
        ("grudge", "--x----", "---xxxx"),
        ("gambler", "-x--xx--", "--xxx-xx"),
        ("backstabber", "-x---x-", "-----xx"),
    ],
)
def test_each_character_of_the_house(character, yours, answers):
    assert house_answers(character, yours) == answers


@pytest.mark.parametrize("coin", rules.PICKS)
def test_the_coin_flipper_follows_the_coin(coin):
    assert rules.house_pick("coin", [("steal", "split")], coin) == coin


def test_always_stealing_cannot_lose():
    histories, endings = [[]], set()
    while histories:
        history = histories.pop()
        if ending := rules.ending(history):
            endings.add(ending)
        else:
            histories += [[*history, ("steal", other)] for other in rules.PICKS]
    assert endings == {"first", "scumbags"}
