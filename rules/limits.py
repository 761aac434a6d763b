"""The limits of the language. They may rise, but never fall: old mods must load for ever."""

FILE_BYTES = 1024 * 1024
FILE_WORDS = 500_000
STATEMENT_WORDS = 20_000
NAME_LETTERS = 200
DECLARATIONS = 10_000
NESTING = 64  # Of blocks, of brackets, and of lists in lists.
# Operators nest without brackets too. This keeps every walk of a tree inside Python's recursion limit.
OPERATOR_DEPTH = 160
NUMBER = 10**12
# For the events of one move together, and so for each. A step is one name, number or operator worked out.
WORK = 2_000_000
EXAMPLES_WORK = 3 * WORK
FAULTS_SHOWN = 100
TEXT_SHOWN = 4_000
