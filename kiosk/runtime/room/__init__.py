"""The kiosk's side of the web process: starting it, and answering the board and the phone."""
