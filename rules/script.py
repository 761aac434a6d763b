"""Steps that can stop for a player's choice, and go on in a later move.

Nested closures cannot be left half-way, so the steps become a flat list with jumps. Where a script has got
to is then a number and its names' values, which a game can keep in a state that never changes.
"""

from collections.abc import Callable

from rules.functions import distinct
from rules.interpreter import Compiler
from rules.meaning.resolved import Choose, Do, Ignore, Kept, Needs, slot_of
from rules.syntax import tree
from rules.vocabulary import Flow
from rules.work import Frame, OutOfWork, weight

# Gives the number of the next instruction; or, to pause before that one, its complement.
_Instruction = Callable[[Frame], int]

_END = 2**30  # Past the last instruction of any script.


class Script:
    def __init__(self, steps: tree.Block, compiler: Compiler) -> None:
        self._compiler = compiler
        self._code: list[_Instruction] = []
        self._weight = weight(*steps)
        self._steps = steps
        self._block(steps)

    def run(self, frame: Frame, at: int = 0) -> int:
        """Where to go on from after a pause, or 0 at the end."""
        frame.work -= self._weight
        if frame.work < 0 and self._steps:
            raise self._compiler.too_long(self._steps[0])
        code, end = self._code, len(self._code)
        try:
            while 0 <= at < end:
                at = code[at](frame)
        except OutOfWork:
            raise self._compiler.too_long(self._steps[0]) from None
        return ~at if at < 0 else 0

    def _block(self, block: tree.Block) -> None:
        for node in block:
            if isinstance(node, tree.If):
                self._if(node)
            elif isinstance(node, tree.For):
                self._for(node)
            elif isinstance(node, Choose):
                self._choose(node)
            elif isinstance(node, Kept):
                self._keep(node)
            elif not isinstance(node, Needs | Ignore):
                self._simple(node)

    def _simple(self, node: tree.Statement) -> None:
        step, after = self._compiler.statement(node), len(self._code) + 1
        self._code.append(
            lambda frame: (_END if flow is Flow.END else ~after) if (flow := step(frame)) else after
        )

    def _choose(self, node: Choose) -> None:
        items, name, after = self._compiler.scanned(node.items), node.name, len(self._code) + 1

        def ask(frame: Frame) -> int:
            choices = distinct(items(frame))
            node.choosing.run(frame, name.type, choices, name.word)
            return ~after if choices else _END

        def take(frame: Frame) -> int:
            frame.locals[name.slot] = frame.answer
            return after + 1

        self._code += [ask, take]

    def _keep(self, node: Kept) -> None:
        after = len(self._code) + 1

        def keep(frame: Frame) -> int:
            node.keeping.run(frame, dict(frame.locals))
            return after

        self._code.append(keep)

    def _reserve(self) -> int:
        """Room for a jump whose target is not known yet."""
        self._code.append(lambda frame: 0)
        return len(self._code) - 1

    def _if(self, node: tree.If) -> None:
        exits = []
        for test, body in node.branches:
            at = self._reserve()
            self._block(body)
            exits.append(self._reserve())
            self._code[at] = self._branch(test, at + 1, len(self._code))
        self._block(node.otherwise)
        end = len(self._code)
        for at in exits:
            self._code[at] = lambda frame: end

    def _branch(self, node: tree.Expression, then: int, otherwise: int) -> _Instruction:
        test = self._compiler.value(node)
        return lambda frame: then if test(frame) else otherwise

    def _for(self, node: tree.For) -> None:
        chosen, slot = self._compiler.chosen(node), slot_of(node.name)
        start, head = self._reserve(), self._reserve()
        self._block(node.body)
        self._code.append(lambda frame: head)
        end = len(self._code)

        def begin(frame: Frame) -> int:
            frame.locals[~slot] = chosen(frame), 0
            return head

        def advance(frame: Frame) -> int:
            items, done = frame.locals[~slot]
            if done == len(items):
                return end
            frame.locals[slot], frame.locals[~slot] = items[done], (items, done + 1)
            return head + 1

        self._code[start], self._code[head] = begin, advance


def costs(steps: tree.Block) -> list[int]:
    """The plain numbers of the steps that a player must be able to afford."""
    arguments = (step.argument for step in steps if isinstance(step, Do) and step.verb.cost)
    return [argument.value for argument in arguments if isinstance(argument, tree.Number)]
