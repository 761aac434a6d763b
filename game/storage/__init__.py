"""What the game keeps on disk: records, saves, replays, settings and high scores."""
