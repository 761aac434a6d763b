"""The command line, simulator, benchmarks and packaging.

Every module here is private: the command line and the file formats are the stable interface.
"""
