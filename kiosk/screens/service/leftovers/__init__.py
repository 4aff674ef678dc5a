"""The page after the winners, which offers the prizes that are left over."""
