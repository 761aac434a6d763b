"""The journey's map, the daily game and the record of play."""
