"""The list of past games, and the viewer that plays one again."""
