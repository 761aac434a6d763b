"""The rules language: grammar, syntax tree, checker, interpreter and prose.

Every module here is private: the command line and the file formats are the stable interface.
"""
