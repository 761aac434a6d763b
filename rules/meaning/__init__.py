"""What a tree means in one game: names, types, and likely slips."""
