"""Everything that the Seasons of Rice table draws."""
