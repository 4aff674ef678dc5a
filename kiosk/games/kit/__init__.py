"""Parts and views that any game can use. `docs/reference/game-api.md` describes them.

A game's logic holds a `throw.Throw`, `picks.Picks` or `payoff.Payoff` in a field. Its view calls
`table`, `throw_view`, `balls`, `seat_cards`, `jackpot` and `podium`.
"""
