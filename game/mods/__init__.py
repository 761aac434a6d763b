"""Mods on disk: finding, reading, installing and loading them."""
