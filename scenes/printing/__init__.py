"""A game on paper. Each game lists what its table needs, and this package makes pages of it."""
