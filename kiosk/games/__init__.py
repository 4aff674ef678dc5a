"""The games, the API that they are written against, and the registry that finds them."""
