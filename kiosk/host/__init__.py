"""Access to the machine that the kiosk runs on. It uses no pygame, and is quick to import."""
