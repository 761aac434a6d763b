"""What the tables of both games share: turns, opponents, the cover, pause, the log and results."""
