"""The main loop, input, and one scene for each screen.

Every module here is private: the command line and the file formats are the stable interface.
"""
