"""The screens for a crashed game and for mistakes in the settings."""
