"""Party: one match of all three games, between four contestants, for stars."""
