"""Running a stall: credits, goes, prizes and their marks, and what is counted.

A *go* is one person's part in one game. A *size* is a kind of prize, with its own stock. A *mark*
is the bank that a player must reach to win a size.
"""
