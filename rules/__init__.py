"""The rules language, which knows nothing of either game. Every module here is private.

Read it in the order that a file goes through it:

    syntax/      text → words → lines → tree, by the grammar in grammar.lark
    catalogue    the trees of all files → the cards, rules, teams and actions in force
    meaning/     names and types checked against a game's vocabulary, and warnings
    interpreter  the checked tree → closures; script does the same for steps that can pause
    prose/       the checked tree → English and Chinese
    program      all of the above, in one call
"""
