"""The web process: the board, the operator's page, and the link between cabinets."""
