"""The views of Split or Steal, and the pieces that they share."""
