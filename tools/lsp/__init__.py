"""A language server for `.rules` files. Only `server`, `outline` and `positions` know the protocol.

workspace  an open file → the mod that it is in, and that mod's faults
reading    the mod's files → what they declare, however faulty they are
spots      a place in half-typed text → a name in the tree
words      a name in the tree → each word that could stand there, with its meaning and its declaration
"""
