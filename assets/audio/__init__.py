"""Tools that generate and measure the kiosk's sound files. See docs/contributing.md."""
