"""The review of a game: the lead over time, and the moves that cost most on their table."""
