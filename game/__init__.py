"""Both games without a screen: states, moves, views, opponents, records and mods on disk.

Every module here is private: the command line and the file formats are the stable interface.
"""
