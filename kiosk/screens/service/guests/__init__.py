"""The service pages for the guests, their standings and the final."""
