"""`/board`: the public page for a projector or a phone."""
