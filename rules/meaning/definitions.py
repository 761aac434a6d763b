"""Checks each `define` in turn, so that it can use only those before it."""

from rules.faults import Place, Report, Source, unknown
from rules.meaning.lexicon import Lexicon, Word
from rules.meaning.resolved import Definition
from rules.meaning.values import Values
from rules.phrases import listed, say
from rules.syntax import tree
from rules.vocabulary import Type, names


def define_all(lexicon: Lexicon, report: Report) -> None:
    things, claimed = names(lexicon.vocabulary.things), []
    for source, node in lexicon.catalogue.defines:
        word, place = (node.owner.word if node.owner else "", node.name.word), Place(source, node.name.span)
        if node.owner and word[0] not in things:
            message = say("there is no kind of value called `{}`", word[0])
            help = say("a field can be defined for {}", listed(things, "or"))
            report.misread(source, unknown(node.owner.span, message, word[0], things, help))
            lexicon.catalogue.unread |= {word[1]}
        elif lexicon.claim(word, place):
            lexicon.pending[word] = place
            claimed.append((word, source, node))
    for word, source, node in claimed:
        lexicon.definitions[word] = _checked(lexicon, word, source, node, report)
        del lexicon.pending[word]


def _checked(lexicon: Lexicon, word: Word, source: Source, node: tree.Define, report: Report) -> Definition:
    values = Values(lexicon, "define", source, report)
    values.place = "define"  # No event has this name, so only the names of every event can be read.
    owner = values.declare(node.owner, Type(word[0])) if node.owner else None
    value, type = values.check(node.value)
    return Definition(word[1], owner, value, type, source, node.name.span, values.deepest)
