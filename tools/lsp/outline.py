"""A file's declarations, with the events and examples of each."""

from collections.abc import Iterator

from lsprotocol.types import DocumentSymbol, SymbolKind

from rules.faults import Place, Source, Span
from rules.syntax import tree
from rules.syntax.parser import parse
from tools.lsp.positions import range_of
from tools.lsp.spots import tokens_of


def outline(source: Source, marked: bool, language: str) -> list[DocumentSymbol]:
    declarations = parse(source.name, source.text).declarations
    ends = _block_ends(source)

    def symbol(
        node: tree.Node, name: Span, kind: SymbolKind, detail: str, body: tree.Block = ()
    ) -> DocumentSymbol:
        opens = isinstance(node, tree.At | tree.Example) or (
            isinstance(node, tree.Declaration) and node.verb != "remove"
        )
        end = (
            next((end for start, end in ends if start >= node.span[1]), len(source.text))
            if opens
            else node.span[1]
        )
        whole = range_of(Place(source, (node.span[0], end)), marked)
        label = node.title if isinstance(node, tree.Example) else ""
        label = label.strip() or source.text[slice(*name)]
        return DocumentSymbol(
            label, kind, whole, range_of(Place(source, name), marked), detail, children=list(symbols(body))
        )

    def symbols(nodes: tuple[tree.Node, ...]) -> Iterator[DocumentSymbol]:
        for node in nodes:
            match node:
                case tree.Declaration():
                    words = [node.verb * (node.verb != "add"), node.kind.word, _name(node, language)]
                    yield symbol(
                        node, node.id.span, SymbolKind.Class, " ".join(filter(None, words)), node.body
                    )
                case tree.Setting():
                    yield symbol(node, node.name.span, SymbolKind.Constant, "set")
                case tree.Define():
                    name = (node.owner or node.name).span[0], node.name.span[1]
                    yield symbol(node, name, SymbolKind.Function, "define")
                case tree.At():
                    yield symbol(node, node.event.span, SymbolKind.Event, "at")
                case tree.Example():
                    yield symbol(node, node.span, SymbolKind.Method, "example")

    return list(symbols(declarations))


def _name(node: tree.Declaration, language: str) -> str:
    names = {}
    for line in node.body:
        match line:
            case tree.Caption(name=tree.Name(word="name"), language=tree.Name(word=tongue)):
                names[tongue] = line.text.value
            case tree.Command(name=tree.Name(word="name"), argument=tree.Text(value=text)):
                names["en"] = text
    name = names.get(language) or names.get("en")
    return f"“{name}”" if name else ""


def _block_ends(source: Source) -> list[Span]:
    """The tree does not keep its braces. A block that is never closed runs to the end of the text."""
    ends: dict[int, int] = {}
    opened = []
    for token in tokens_of(source.text):
        if token.kind == "{":
            opened.append(token.start)
            ends[token.start] = len(source.text)
        elif token.kind == "}" and opened:
            ends[opened.pop()] = token.end
    return list(ends.items())
