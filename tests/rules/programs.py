"""Writes random programs that are well typed, from a game's vocabulary alone."""

from game.games import game_called
from rules.vocabulary import NUMBER, TRUTH, Type


class Author:
    def __init__(self, game, chance):
        self.vocabulary, self.chance = game_called(game).vocabulary, chance
        self.types = [NUMBER, NUMBER, TRUTH]
        self.scope = {}

    def mod(self):
        lines = [f"game {self.vocabulary.game}"]
        for kind in self.vocabulary.kinds:
            if kind.steps:
                self.enter(kind.name, kind)
                needs = f"needs {self.value(TRUTH, 2)}"
                lines.append(f"{kind.name} made {{\n{needs}\n{self.block(kind.steps, 2)}\n}}")
            elif kind.reacts:
                blocks = []
                for event in self.vocabulary.events:
                    self.enter(event.name, kind)
                    blocks.append(f"at {event.name} {{\n{self.block(event.verbs, 2)}\n}}")
                head = f"change {kind.name} seedbed" if kind.properties else f"{kind.name} made"
                lines += [head, "{", *blocks, "}"]
        return "\n".join(lines)

    def enter(self, place, kind):
        here = [n for n in self.vocabulary.names if place in (n.places or [place])]
        self.scope = {n.name: n.type for n in here if kind.name in (n.kinds or [kind.name])}
        if self.vocabulary.game == "cup":
            self.scope["spain"] = Type("team")
        self.types = [NUMBER, NUMBER, TRUTH, *dict.fromkeys(t for t in self.scope.values() if not t.many)]

    def block(self, verbs, depth):
        outer = dict(self.scope)
        lines = [self.statement(verbs, depth) for _ in range(self.chance.randint(1, 2))]
        self.scope = outer
        return "\n".join(lines)

    def statement(self, verbs, depth):
        pick, form = self.chance.choice, self.chance.randrange(5) if depth else 0
        if form == 1:
            type = pick([*self.types, pick(self.types).list])
            value, name = self.value(type, 2), pick("abc")
            self.scope[name] = type
            return f"let {name} = {value}"
        if form == 2:
            branches = [
                f"if {self.value(TRUTH, 2)} {{\n{self.block(verbs, depth - 1)}\n}}"
                for _ in range(pick([1, 2]))
            ]
            return " else ".join([*branches, *[f"{{\n{self.block(verbs, 0)}\n}}"] * pick([0, 1])])
        if form == 3:
            head, body = self.loop(2, lambda: self.block(verbs, depth - 1))
            return f"{head} {{\n{body}\n}}"
        verb = pick([verb for verb in verbs if not verb.cost])
        return (
            f"{verb.name} {self.value(verb.takes, 3) if isinstance(verb.takes, Type) else verb.takes or ''}"
        )

    def loop(self, depth, write_body):
        outer, type, name = dict(self.scope), self.chance.choice(self.types), self.chance.choice("xy")
        head = f"for {name} in {self.value(type.list, depth - 1)}"
        self.scope[name] = type
        head += f" where {self.value(TRUTH, depth - 1)}" * self.chance.randrange(2)
        body, self.scope = write_body(), outer
        return head, body

    def paths(self, type):
        found = list(self.scope.items())
        things = {Type(thing.name): thing for thing in self.vocabulary.things}
        for path, owner in found:
            found += (
                [(f"{path}.{field.name}", field.type) for field in things[owner].fields]
                if owner in things
                else []
            )
        return [path for path, other in found if other == type]

    def value(self, type, depth):
        pick = self.chance.choice

        def part(type):
            return self.value(type, depth - 1)

        def each():
            head, value = self.loop(depth, lambda: part(type.item))
            return f"[{value} {head}]"

        if depth <= 0 or self.chance.random() < 0.25:
            plain = {NUMBER: ["0", "1", "2", "-3", "999999"], TRUTH: ["true", "false"]}.get(type, [])
            return pick(self.paths(type) + plain or [f"[{self.value(type.item, 0)}]"])
        other = pick(self.types)
        forms = [lambda: f"(if {part(TRUTH)} then {part(type)} else {part(type)})"]
        if type.many:
            forms += [
                each,
                each,
                lambda: f"distinct({part(type)})",
                lambda: f"[{part(type.item)}, {part(type.item)}]",
            ]
        elif type == NUMBER:
            forms += [
                lambda: f"({part(type)} {pick('+-*/')} {part(type)})",
                lambda: f"({part(type)} {pick('+-*/')} {part(type)} {pick('+-*/')} -{part(type)})",
                lambda: f"count({part(other.list)})",
                lambda: f"{pick(['sum', 'min', 'max'])}({part(type.list)})",
                lambda: f"min({part(type)}, {part(type)})",
                lambda: f"tier({part(type)}, {part(type.list)})",
            ]
        elif type == TRUTH:
            forms += [
                lambda: f"({part(NUMBER)} {pick(['<', '<=', '>', '>=', '==', '!='])} {part(NUMBER)})",
                lambda: f"({part(other)} {pick(['==', '!='])} {part(other)})",
                lambda: f"({part(other.list)} == {part(other.list)})",
                lambda: f"({part(other)} in {part(other.list)})",
                lambda: f"({part(type)} {pick(['and', 'or'])} {part(type)})",
                lambda: f"(not {part(type)})",
                lambda: f"{pick(['any', 'all'])}({part(type.list)})",
            ]
        return pick(forms)()
