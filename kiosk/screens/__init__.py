"""The screens around the games. Each folder has a `screen.py` for logic and a `view.py`."""
