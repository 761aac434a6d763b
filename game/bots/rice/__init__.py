"""How `normal` and `hard` play rice."""
