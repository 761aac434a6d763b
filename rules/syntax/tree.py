"""The syntax tree. Chains of operators and of `else if` are flat, so length never becomes depth."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from rules.faults import Fault, Source, Span


@dataclass(slots=True)
class Node:
    span: Span = field(compare=False, repr=False)


class Expression(Node):
    __slots__ = ()


class Statement(Node):
    __slots__ = ()


Block = tuple[Statement, ...]


@dataclass(slots=True)
class Number(Expression):
    value: int


@dataclass(slots=True)
class Decimal(Expression):
    value: Fraction


@dataclass(slots=True)
class Index(Expression):
    items: Expression
    number: Expression


@dataclass(slots=True)
class Truth(Expression):
    value: bool


@dataclass(slots=True)
class Text(Expression):
    value: str


@dataclass(slots=True)
class Name(Expression):
    word: str


@dataclass(slots=True)
class Dot(Expression):
    owner: Expression
    name: Name


@dataclass(slots=True)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(slots=True)
class Arithmetic(Expression):
    """Operands from left to right, with one operator fewer: all `+` and `-`, or all `*`, `/` and `%`."""

    operands: tuple[Expression, ...]
    operators: tuple[str, ...]


@dataclass(slots=True)
class Logic(Expression):
    operator: str
    operands: tuple[Expression, ...]


@dataclass(slots=True)
class Comparison(Expression):
    left: Expression
    operator: str
    right: Expression


@dataclass(slots=True)
class Choice(Expression):
    branches: tuple[tuple[Expression, Expression], ...]  # A test and its value.
    otherwise: Expression


@dataclass(slots=True)
class ListOf(Expression):
    items: tuple[Expression, ...]


@dataclass(slots=True)
class Each(Expression):
    value: Expression
    name: Name
    items: Expression
    where: Expression | None


class Flat(Each):
    """A `for` that another follows. Its value is the list of that one, whose items are poured in."""

    __slots__ = ()


@dataclass(slots=True)
class Call(Expression):
    function: Name
    arguments: tuple[Expression, ...]


@dataclass(slots=True)
class Made(Expression):
    """A thing made up for an example, as in `paddy(squares = 2)`."""

    thing: Name
    fields: tuple[tuple[Name, Expression], ...]


@dataclass(slots=True)
class Worded(Statement):
    name: Name  # The word that it starts with.


@dataclass(slots=True)
class Command(Worded):
    """A word and its values. The vocabulary says whether it is a verb or a property."""

    argument: Expression | None
    link: Name | None = None  # `to`, `on`, `from` or `by`.
    target: Expression | None = None


@dataclass(slots=True)
class Assignment(Statement):
    target: Expression
    value: Expression


class Equation(Assignment):
    """With no `set`, `let` or `define` before it."""

    __slots__ = ()


@dataclass(slots=True)
class Caption(Worded):
    language: Name | None
    text: Text


class Mark(NamedTuple):
    """One word of a drawing. A string has its quotes."""

    text: str
    span: Span


@dataclass(slots=True)
class Drawing(Worded):
    rows: tuple[tuple[Mark, ...], ...]


@dataclass(slots=True)
class Copy(Worded):
    original: Name


@dataclass(slots=True)
class At(Statement):
    event: Name
    body: Block


@dataclass(slots=True)
class Let(Statement):
    name: Name
    value: Expression


@dataclass(slots=True)
class If(Statement):
    branches: tuple[tuple[Expression, Block], ...]
    otherwise: Block


@dataclass(slots=True)
class For(Statement):
    name: Name
    items: Expression
    where: Expression | None
    body: Block


@dataclass(slots=True)
class Example(Statement):
    title: str
    body: Block


@dataclass(slots=True)
class Given(Statement):
    target: Expression
    value: Expression | Drawing


@dataclass(slots=True)
class Broken(Statement):
    """A line with a syntax fault, which has been reported."""

    blocks: tuple[Block, ...]  # Those of a broken `if` or `for`, which can still be checked.


@dataclass(slots=True)
class Game(Node):
    name: Name


@dataclass(slots=True)
class Setting(Node):
    name: Name
    value: Expression


@dataclass(slots=True)
class Define(Node):
    owner: Name | None  # The thing whose field it is.
    name: Name
    value: Expression


@dataclass(slots=True)
class Declaration(Node):
    verb: str  # `add`, `change` or `remove`.
    kind: Name
    id: Name
    body: Block


class File(NamedTuple):
    source: Source
    declarations: tuple[Node, ...]
    errors: tuple[Fault, ...]
    warnings: tuple[Fault, ...]
    unread: frozenset[str]  # The words of broken lines. They may declare names that seem to be missing.
