"""Things that draw, move and sound.

Every module here is private: the command line and the file formats are the stable interface.
"""
