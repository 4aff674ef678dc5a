"""The organiser's pictures: finding them, reducing them, and keeping those of a stick."""
