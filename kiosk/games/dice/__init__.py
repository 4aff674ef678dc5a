"""The base classes and views that dice games share: seats, bets and chips.

A dice game derives from `play.DiceGame`, which builds on `rounds.Rounds`, `table.DiceState` and
`betting.Betting`.
"""
