"""`/operator`, the page for a paired phone, and `/pair`, which pairs one."""
