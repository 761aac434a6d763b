"""What brings a player back: the journey, the daily game and the record of play."""
