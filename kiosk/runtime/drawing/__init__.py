"""Getting frames to the display in time, and painting ahead what they will need."""
