"""Connecting the room: the web pages, Wi-Fi, and the link between cabinets."""
