"""Runs the `example` blocks of a mod: `given` a situation, `when` an event comes, `expect` a result.

Examples are never run, or even checked, in play. So a mod cannot be broken by another's examples.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rules import limits
from rules.faults import Fault, Misread, Place, Refused, Report, Source, closest, misspelt, unknown
from rules.header import LANGUAGES
from rules.interpreter import Compiler, Frame
from rules.meaning.values import Values
from rules.phrases import both, listed, say
from rules.program import Entry, Program
from rules.syntax import tree
from rules.vocabulary import TRUTH, Builtin, Property, Type, Value, find, names

_SET_UP_STEPS = 200


class Impossible(Exception):
    """A situation that cannot be set up, or a result that does not exist. The message says why."""


class Situation(NamedTuple):
    entry: Entry
    event: str | None  # None for the steps of an action, and for stars.
    given: Mapping[str, Value]  # By path.


class ExampleKit(NamedTuple):
    """A game's part. In the name of a given, a kind in capitals stands for any of its IDs."""

    givens: Sequence[Property]
    results: Sequence[Builtin]
    run: Callable[[Situation], Frame]


class Examiner:
    """Runs a program's examples, which share one limit on work."""

    def __init__(self, program: Program, kit: ExampleKit) -> None:
        self._program = program
        self._kit = kit
        self.work = limits.EXAMPLES_WORK

    def run(self, entry: Entry, source: Source, example: tree.Example) -> list[Fault]:
        """No faults means that it passes. Raises what the vocabulary says when a rule passes a limit."""
        report = Report(kind="example")
        trial = _Trial(self._program, self._kit, entry, source, report)
        try:
            trial.run(example)
        except Misread as fault:
            report.errors.append(fault.fault(source, report.kind))
        except Impossible as reason:
            message = say("this example cannot be run: {}", reason.args[0])
            report.errors.append(Fault(Place(source, example.span), message, kind=report.kind))
        except Refused:
            pass
        finally:
            self.work -= _SET_UP_STEPS + len(self._program.entries) // 50 + trial.spent
        if self.work < 0:
            message = say(
                "the examples take too much work together: the limit is {:,} steps", limits.EXAMPLES_WORK
            )
            report.errors.append(
                Fault(
                    Place(source, example.span),
                    message,
                    say("those after this one are not run"),
                    kind="limit",
                )
            )
        return report.errors


class _Trial:
    def __init__(
        self, program: Program, kit: ExampleKit, entry: Entry, source: Source, report: Report
    ) -> None:
        self._program = program
        self._kit = kit
        self._entry = entry
        self._source = source
        self._report = report
        self.spent = 0
        self._given: dict[str, Value] = {}
        self._event: tree.Name | None = None
        self._tests: list[tree.Expression] = []
        self._values = Values(program.lexicon, entry.kind, source, report)
        self._compiler = Compiler(say("this example"), source, program.vocabulary.stopped)

    def run(self, example: tree.Example) -> None:
        kind = self._entry.item.kind
        if not (kind.reacts or kind.steps or kind.stars):
            raise Misread(
                example.span,
                say("a {} does nothing, so it has no examples", kind.name),
                say("put this in a `rule`"),
            )
        for line in example.body:
            with self._report.catching(self._source):
                self._read(line)
        if self._report.errors:
            return
        if not self._tests:
            raise Misread(
                example.span,
                say("this example expects nothing"),
                say("add a line such as `expect points == 2`"),
            )
        event = self._choose_event(example) if kind.reacts or self._event else None
        place = self._values.place = event or kind.name
        results = [result for result in self._kit.results if place in result.places]
        self._values.builtins = [*results, *self._program.vocabulary.names]
        tests = [self._values.expect(test, TRUTH, "`expect`")[0] for test in self._tests]
        if self._report.errors:
            return
        self.spent = limits.WORK  # If the limit stops it.
        frame = self._kit.run(Situation(self._entry, event, self._given))
        title = say("example “{}”", example.title[:60]) if example.title else say("an example")
        for written, test in zip(self._tests, tests, strict=True):
            if not self._compiler.paid(test)(frame):
                message = say(
                    "{} of {} `{}` fails{}", title, kind.name, self._entry.id, self._finding(written, frame)
                )
                help = say("the rules say: {}", both(*map(self._entry.generated_text, LANGUAGES)))
                self._report.error(Place(self._source, test.span), message, help)
        self.spent -= frame.work

    def _read(self, line: tree.Statement) -> None:
        word, argument = (
            (line.name.word, line.argument)
            if isinstance(line, tree.Command) and not line.link
            else ("", None)
        )
        if isinstance(line, tree.Equation):
            quoted = self._source.quote(line.target.span)[1:-1]
            raise Misread(
                line.target.span, say("this line of an example starts with `given`"), "", f"given {quoted}"
            )
        if isinstance(line, tree.Given):
            self._give(line)
        elif word == "when" and isinstance(argument, tree.Name) and self._events():
            self._event = argument
        elif word == "expect" and argument:
            self._tests.append(argument)
        else:
            lines = ["given NAME = VALUE", *["when EVENT"] * bool(self._events()), "expect TEST"]
            meant = closest(word, ["given", "when", "expect"])
            span = line.name.span if meant and isinstance(line, tree.Command) else line.span
            help = say("each line is {}", listed(lines, "or"))
            raise misspelt(span, say("this cannot stand in an example"), meant, help)

    def _give(self, line: tree.Given) -> None:
        words, node = [], line.target
        while isinstance(node, tree.Dot):
            words.append(node.name.word)
            node = node.owner
        first = node.word if isinstance(node, tree.Name) else "?"
        path, member = ".".join([first, *reversed(words)]), self._program.lexicon.members.get(first)
        known = names(self._kit.givens)
        given = find(path, self._kit.givens)
        if member and not given:
            known = [name.replace(member.kind.upper(), first) for name in known]
            given = find(member.kind.upper() + path.removeprefix(first), self._kit.givens)
        if not given:
            quoted = self._source.quote(line.target.span)
            alike = [name for name in known if name.startswith(f"{first}.")]
            message = say("an example cannot be given {}", quoted)
            raise unknown(
                line.target.span, message, path, known, say("it can be given {}", listed(alike or known))
            )
        self._given[path] = given.read(line.value)

    def _events(self) -> list[str]:
        """Those that an example of this entry can try."""
        return (
            names(self._program.vocabulary.events)
            if self._entry.item.kind.reacts
            else list(self._entry.handlers)
        )

    def _choose_event(self, example: tree.Example) -> str:
        own, known = list(self._entry.handlers), self._events()
        if not self._event:
            if len(own) != 1:
                help = say("add {}", listed((f"when {event}" for event in own or known), "or"))
                raise Misread(example.span, say("this example does not say which event it tries"), help)
            return own[0]
        word = self._event.word
        if word not in known:
            raise unknown(
                self._event.span,
                say("there is no event `{}`", word),
                word,
                known,
                say("the events are {}", listed(known)),
            )
        return word

    def _finding(self, test: tree.Expression, frame: Frame) -> str:
        """What the side of a comparison that is not written out came to."""
        if not isinstance(test, tree.Comparison):
            return say(": {} does not hold", self._source.quote(test.span))
        side = test.right if isinstance(test.left, tree.Number) or test.operator == "in" else test.left
        checked, type = self._values.check(side)
        return say(
            ": {} is {}",
            self._source.quote(side.span),
            self._shown(self._compiler.paid(checked)(frame), type),
        )

    def _shown(self, value: Value, type: Type) -> str:
        if type.many > 2:
            return "[…]"
        if type.many:
            return f"[{', '.join(self._shown(item, type.item) for item in value[:20])}]"
        if (kind := find(type.name, self._program.vocabulary.kinds)) and kind.values:
            return f"`{self._program.of_kind(type.name)[value].id}`"
        return str(value).lower() if isinstance(value, int | str) else say("something else")
