"""The page of attract that shows the guests' standings."""
