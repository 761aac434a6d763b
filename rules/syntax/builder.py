"""Makes a node of the tree for each rule of the grammar, as the parser finishes it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lark import Transformer, v_args

from rules.faults import Span
from rules.syntax import tree
from rules.syntax.tree import Block, Expression, Name, Node, Statement


@dataclass(slots=True)
class Token:
    """Lark's parser reads only a token's `type`, and its own tokens take several times as long to make."""

    type: str
    value: Any
    span: Span


_Loop = tuple[Token, Expression, Expression | None]
_Fields = tuple[tuple[Name, Expression], ...]


def _span(first: Token | Node, last: Token | Node | None) -> Span:
    return (first.span[0], last.span[1]) if last else first.span


def _name(token: Token) -> Name:
    return Name(token.span, token.value)


def _chain(parts: tuple[Expression | Token, ...]) -> tuple[tuple[Expression, ...], tuple[str, ...]]:
    operands = tuple(part for part in parts if isinstance(part, Expression))
    return operands, tuple(part.value for part in parts if isinstance(part, Token))


@v_args(inline=True)
class Builder(Transformer[Token, tuple[Node, ...]]):
    def parts(self, *parts: object) -> tuple[object, ...]:
        return parts

    file = block = branch = values = loop = fields = parts

    def game(self, keyword: Token, name: Token) -> Node:
        return tree.Game(_span(keyword, name), _name(name))

    def caption(self, name: Token, language: Token | None, text: Token) -> Statement:
        written = tree.Text(text.span, text.value)
        return tree.Caption(_span(name, text), _name(name), _name(language) if language else None, written)

    def setting(self, keyword: Token, name: Token, _: Token, value: Expression) -> Node:
        return tree.Setting(_span(keyword, value), _name(name), value)

    def define(self, keyword: Token, first: Token, *rest: Token | Expression | None) -> Node:
        field, _, value = rest[-3:]
        assert isinstance(value, Expression)
        if isinstance(field, Token):
            return tree.Define(_span(keyword, value), _name(first), _name(field), value)
        return tree.Define(_span(keyword, value), None, _name(first), value)

    def addition(self, kind: Token, id: Token, body: Block) -> Node:
        return tree.Declaration(_span(kind, id), "add", _name(kind), _name(id), body)

    def change(self, keyword: Token, kind: Token, id: Token, body: Block = ()) -> Node:
        return tree.Declaration(_span(keyword, id), keyword.value, _name(kind), _name(id), body)

    def broken(self, token: Token, *parts: Block | Expression) -> Statement:
        blocks = tuple(part for part in parts if isinstance(part, tuple))
        return tree.Broken(token.span, blocks if token.value in ("if", "for") else ())

    def command(self, name: Token, argument: Expression | None) -> Statement:
        return tree.Command(_span(name, argument), _name(name), argument)

    def linked(self, name: Token, *parts: Token | Expression) -> Statement:
        (*argument, target), (link,) = _chain(parts)[0], [part for part in parts if isinstance(part, Token)]
        return tree.Command(_span(name, target), _name(name), next(iter(argument), None), _name(link), target)

    def assignment(self, keyword: Token, target: Expression, _: Token, value: Expression) -> Statement:
        return tree.Assignment(_span(keyword, value), target, value)

    def equation(self, name: Token, *rest: Token | Expression | None) -> Statement:
        *field, _, value = rest
        assert isinstance(value, Expression)
        target: Expression = _name(name)
        if field and isinstance(field[-1], Token):
            target = tree.Dot(_span(name, field[-1]), target, _name(field[-1]))
        return tree.Equation(_span(name, value), target, value)

    def drawing(self, keyword: Token, rows: Token) -> Statement:
        return tree.Drawing(_span(keyword, rows), _name(keyword), rows.value)

    def copy(self, keyword: Token, _: Token, original: Token) -> Statement:
        return tree.Copy(_span(keyword, original), _name(keyword), _name(original))

    def at(self, keyword: Token, event: Token, body: Block) -> Statement:
        return tree.At(_span(keyword, event), _name(event), body)

    def let(self, keyword: Token, name: Token, _: Token, value: Expression) -> Statement:
        return tree.Let(_span(keyword, value), _name(name), value)

    def if_(self, *parts: Any) -> Statement:
        *branches, otherwise = parts
        return tree.If(branches[0][0].span, tuple(branch[1:] for branch in branches), otherwise or ())

    def for_(
        self, keyword: Token, name: Token, _: Token, items: Expression, where: Expression | None, body: Block
    ) -> Statement:
        return tree.For(keyword.span, _name(name), items, where, body)

    def example(self, keyword: Token, title: Token | None, body: Block) -> Statement:
        return tree.Example(keyword.span, title.value if title else "", body)

    def given(self, keyword: Token, target: Expression, _: Token, value: Expression | Token) -> Statement:
        given = tree.Drawing(value.span, _name(keyword), value.value) if isinstance(value, Token) else value
        return tree.Given(_span(keyword, value), target, given)

    def choice(
        self, keyword: Token, test: Expression, _: Token, value: Expression, __: Token, otherwise: Expression
    ) -> Expression:
        if isinstance(otherwise, tree.Choice):
            return tree.Choice(
                _span(keyword, otherwise), ((test, value), *otherwise.branches), otherwise.otherwise
            )
        return tree.Choice(_span(keyword, otherwise), ((test, value),), otherwise)

    def either(self, *parts: Expression | Token) -> Expression:
        operands, operators = _chain(parts)
        return tree.Logic(_span(parts[0], parts[-1]), operators[0], operands)

    def sum(self, *parts: Expression | Token) -> Expression:
        return tree.Arithmetic(_span(parts[0], parts[-1]), *_chain(parts))

    both = either
    product = sum

    def comparison(self, left: Expression, operator: Token, right: Expression) -> Expression:
        return tree.Comparison(_span(left, right), left, operator.value, right)

    def unary(self, operator: Token, operand: Expression) -> Expression:
        if operator.value == "-" and isinstance(operand, tree.Number):
            return tree.Number(_span(operator, operand), -operand.value)
        return tree.Unary(_span(operator, operand), operator.value, operand)

    def number(self, token: Token) -> Expression:
        return tree.Number(token.span, int(token.value))

    def decimal(self, token: Token) -> Expression:
        return tree.Decimal(token.span, Fraction(token.value))

    def index(self, items: Expression, _: Token, number: Expression, closing: Token) -> Expression:
        return tree.Index(_span(items, closing), items, number)

    def text(self, token: Token) -> Expression:
        return tree.Text(token.span, token.value)

    def truth(self, token: Token) -> Expression:
        return tree.Truth(token.span, token.value == "true")

    def name(self, token: Token) -> Expression:
        return _name(token)

    def dot(self, owner: Expression, _: Token, name: Token) -> Expression:
        return tree.Dot(_span(owner, name), owner, _name(name))

    def group(self, opening: Token, inside: Expression, closing: Token) -> Expression:
        if not isinstance(inside, Name):
            inside.span = _span(opening, closing)
        return inside

    def list_(self, opening: Token, items: tuple[Expression, ...] | None, closing: Token) -> Expression:
        return tree.ListOf(_span(opening, closing), items or ())

    def call(
        self, function: Token, _: Token, given: tuple[Expression, ...] | Expression | None, closing: Token
    ) -> Expression:
        arguments = (given,) if isinstance(given, Expression) else given or ()
        return tree.Call(_span(function, closing), _name(function), arguments)

    def made(self, thing: Token, _: Token, fields: _Fields, closing: Token) -> Expression:
        return tree.Made(_span(thing, closing), _name(thing), fields)

    def each(self, value: Expression, *loops: _Loop) -> Expression:
        span, node = _span(value, loops[-1][2] or loops[-1][1]), tree.Each
        for name, items, where in reversed(loops):
            value, node = node(span, value, _name(name), items, where), tree.Flat
        return value

    def field(self, name: Token, value: Expression) -> tuple[Name, Expression]:
        return _name(name), value
