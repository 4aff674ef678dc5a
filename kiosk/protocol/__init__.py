"""What the kiosk and the web process say to each other. Both import this, and not each other."""
