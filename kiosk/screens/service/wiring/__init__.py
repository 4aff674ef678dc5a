"""The wiring set-up, which finds each button by listening, and then each lamp."""
