"""How `normal` and `hard` play cup."""
