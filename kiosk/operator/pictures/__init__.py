"""The organiser's logo and slides: finding them, reducing them, and keeping those of a stick."""
