"""The base classes and views that dice games share: seats, bets, chips and the throw.

A dice game derives from `play.DiceGame`, which builds on `table.DiceState` and `betting.Betting`.
"""
