"""The screens for mods: the list, the workshop and its sandbox table."""
