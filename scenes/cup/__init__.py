"""The table of One Night World Cup."""
