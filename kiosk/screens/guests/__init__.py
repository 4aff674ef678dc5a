"""Guests at the cabinet: who has each seat, choosing a name, and recording their goes."""
