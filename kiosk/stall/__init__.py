"""Running a stall: what is counted, the stock of prizes, and the report."""
