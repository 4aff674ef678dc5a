"""The operator's settings: their typed definition, their parser and their documentation."""
