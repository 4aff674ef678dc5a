"""What an operator can do, as typed actions that any interface can call; the stick; pictures."""
