"""The class results: full-screen charts of this event, for a projector."""
