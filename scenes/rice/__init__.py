"""The Seasons of Rice table and its tutorial."""
