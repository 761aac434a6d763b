"""Rules as sentences, in English and Traditional Chinese.

    simplifier  the checked tree → fewer forms (terms, rewrites), with `let` and `define` spelt out
    values      → noun phrases, built on lists, groups and each field's wording
    claims      → clauses, built on comparisons
    awards      → points, as a card would put them
    narrator    → lines
    page        → text, with a letter for each thing that the lines point to

Two rules that play differently must never read the same. So a phrase that could swallow the words after it
is `Loose`, and stands only at the end of a clause. Anywhere else it gets brackets, or a line of its own.
"""
