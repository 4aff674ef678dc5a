"""Access to the kiosk's own files: sounds, sprites, fonts and translations."""
