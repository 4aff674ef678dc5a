"""Running a stall: credits, goes, prizes and their marks, and what is counted."""
