"""Pairing the operator's phone, and unpairing every phone."""
