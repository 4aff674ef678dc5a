"""The service pages for the USB stick."""
