"""The guests, their standings and the final. One cabinet or several may have written the rows."""
