"""Comparing amounts that were made from different starting banks."""


def scaled(amount: int, start: int, bank: int) -> int:
    """Return what an amount that was made from `start` comes to from `bank`. 0 is no bank.

    It is rounded up towards a larger bank and down towards a smaller one. So an amount that is
    scaled up and back is unchanged, and whatever beats it in one bank beats it in the other.
    """
    if not (start and bank):
        return amount
    return -(-amount * bank // start) if bank > start else amount * bank // start
