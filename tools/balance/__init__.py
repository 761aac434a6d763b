"""Many games between opponents, and what they say about each card, team and action."""
