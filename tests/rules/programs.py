"""Writes random programs that are well typed, from a game's vocabulary alone."""

from game import rules_files
from game.protocols import RulesFile
from rules.vocabulary import NUMBER, TRUTH, IdOf, Type, find

# What the rest of a program can then read and change.
DECLARED = {
    "rice": "counter grain { starts 2 }\nthing ducks { letter D }\n"
    "change card host { face { + D + \\ / - + D / . + D + \\ / - + - } }",
    "cup": "set rounds = 2\ncounter hits { resets round }\ncounter titles { of team }\n"
    "counter pot { of table }",
}


class Author:
    def __init__(self, game, chance):
        self.opening = f"game {game}\n{DECLARED[game]}"
        self.book = rules_files.load(game, [rules_files.base_file(game), RulesFile("a.rules", self.opening)])
        self.vocabulary, self.chance = self.book.program.vocabulary, chance
        self.things = {Type(thing.name): thing for thing in self.vocabulary.things}
        self.types = [NUMBER, NUMBER, TRUTH]
        self.scope, self.defined, self.place, self.choosing = {}, {}, "", None

    def mod(self):
        lines = [self.opening, self.define(None), self.define(self.chance.choice(list(self.things)))]
        for kind in self.vocabulary.kinds:
            if kind.steps:
                lines += [self.action(kind, id) for id in ("made", "made_too")]
            elif kind.stars:
                self.enter(kind.name, kind)
                seats = ", ".join(["human", *["easy"] * (self.book.players - 1)])
                lines.append(f"{kind.name} made {{\nseats [{seats}]\nstar {self.value(TRUTH, 2)}\n}}")
            elif kind.reacts:
                blocks = []
                for event in self.chance.sample(self.vocabulary.events, 4):
                    self.enter(event.name, kind)
                    blocks.append(f"at {event.name} {{\n{self.block(event.verbs, 2)}\n}}")
                head = f"change {kind.name} seedbed" if kind.properties else f"{kind.name} made"
                lines += [head, "{", *blocks, "}"]
        return "\n".join(lines)

    def define(self, owner):
        self.enter("define", None)
        self.scope |= {owner.name: owner} if owner else {}
        type, name = self.chance.choice([NUMBER, TRUTH, NUMBER.list]), "mine" if owner else "ours"
        line = f"define {owner.name + '.' if owner else ''}{name} = {self.value(type, 2)}"
        self.defined[owner] = name, type
        return line

    def action(self, kind, id):
        self.enter(kind.name, kind)
        lines = [
            f"needs {self.value(TRUTH, 2)}",
            *[f"ignore {self.id_of(kind.ignores)}"] * self.chance.randrange(2),
        ]
        lines += [self.statement(kind.steps, 2) for _ in range(2)]
        verb = self.chance.choice([verb for verb in kind.steps if verb.cost])
        lines.append(
            f"{verb.name} 1000" + (f" {verb.link} {self.value(verb.target, 1)}" if verb.link else "")
        )
        above = {name: type for name, type in self.scope.items() if name in "abc"}
        self.enter(kind.keeping.event, kind)
        self.scope |= above
        lines.append(
            f"at {self.place} {{\n{self.block(find(self.place, self.vocabulary.events).verbs, 1)}\n}}"
        )
        return "\n".join([f"{kind.name} {id} {{", *lines, "}"])

    def id_of(self, kind):
        return self.chance.choice([entry.id for entry in self.book.entries if entry.kind == kind])

    def enter(self, place, kind):
        self.place, self.choosing = place, kind.choosing if kind and place == kind.name else None
        self.scope = {n.name: n.type for n in self.vocabulary.names if place in (n.places or [place])}
        self.scope |= [self.defined[None]] if None in self.defined else []
        if self.vocabulary.game == "cup":
            self.scope["spain"] = Type("team")
        self.types = [NUMBER, NUMBER, TRUTH, *dict.fromkeys(t for t in self.scope.values() if not t.many)]
        self.inner = [type for type in self.things if type not in self.types and self.paths(type.list)]

    def settable(self):
        def here(row):
            return row.setter and self.place in row.setter.places

        found = [(name.name, name.type) for name in self.vocabulary.names if here(name)]
        for name, type in self.scope.items():
            fields = self.things[type].fields if type in self.things else ()
            found += [
                (f"{name}.{f.name}", f.type) for f in fields if here(f) and f.setter.owner in ("", name)
            ]
        return found

    def command(self, verb):
        takes = verb.takes
        for type in (takes, verb.target):
            if type in self.things and not self.paths(type):
                outer, items = dict(self.scope), self.plain(type.list)
                self.scope[f"some_{type.name}"] = type
                line, self.scope = self.command(verb), outer
                return f"for some_{type.name} in first(1, {items}) {{ {line} }}"
        argument = (
            self.id_of(takes.kind)
            if isinstance(takes, IdOf)
            else self.value(takes, 3)
            if isinstance(takes, Type)
            else takes
        )
        return " ".join(
            filter(None, [verb.name, argument, verb.link, verb.target and self.value(verb.target, 1)])
        )

    def block(self, verbs, depth):
        outer = dict(self.scope)
        lines = [self.statement(verbs, depth) for _ in range(self.chance.randint(1, 2))]
        self.scope = outer
        return "\n".join(lines)

    def statement(self, verbs, depth):
        pick, form = self.chance.choice, self.chance.randrange(7) if depth else 0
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
        if form == 4 and (targets := self.settable()):
            target, type = pick(targets)
            return f"set {target} = {self.value(type, 2)}"
        if form == 5 and self.choosing:
            type, name = pick(self.choosing.types), pick("abc")
            items, self.scope[name] = self.value(type.list, 2), type
            return f"choose {name} from {items}"
        return self.command(pick([verb for verb in verbs if not verb.cost]))

    def loop(self, depth, write_body):
        outer, type, name = (
            dict(self.scope),
            self.chance.choice(self.types + self.inner),
            self.chance.choice("xy"),
        )
        head = f"for {name} in {self.value(type.list, depth - 1)}"
        self.scope[name] = type
        head += f" where {self.value(TRUTH, depth - 1)}" * self.chance.randrange(2)
        body, self.scope = write_body(), outer
        return head, body

    def paths(self, type):
        found = list(self.scope.items())
        for path, owner in found:
            if owner in self.things and path.count(".") < 2:
                fields = [(field.name, field.type) for field in self.things[owner].fields]
                fields += [self.defined[owner]] if owner in self.defined else []
                found += [(f"{path}.{name}", of) for name, of in fields]
        return [path for path, other in found if other == type]

    def plain(self, type):
        written = {NUMBER: ["0", "1", "2", "-3", "999999"], TRUTH: ["true", "false"]}.get(type, [])
        paths = self.paths(type)
        if written and self.chance.random() < 0.3:
            return self.chance.choice(written)
        return self.chance.choice(paths or written or [f"[{self.plain(type.item)}]"])

    def value(self, type, depth):
        pick = self.chance.choice

        def part(type):
            return self.value(type, depth - 1)

        def each():
            head, value = self.loop(depth, lambda: part(type.item))
            return f"[{value} {head}]"

        def two_loops():
            outer, (inner, value) = self.loop(depth, lambda: self.loop(depth, lambda: part(type.item)))
            return f"[{value} {outer} {inner}]"

        def largest_group():
            name, thing = pick(splits)
            return f"max(count(g) for g in {name}({part(thing.list)}))"

        if depth <= 0 or self.chance.random() < 0.25:
            return self.plain(type)
        other = pick(self.types)
        listed = pick([*self.types, *self.inner, NUMBER.list]).list
        splits = [
            (name, Type(thing)) for name, row in self.vocabulary.functions.items() for thing in row.splits
        ]
        forms = [lambda: f"(if {part(TRUTH)} then {part(type)} else {part(type)})"]
        if type.many:
            forms += [
                lambda: f"({part(type)} + {part(type)})",
                lambda: f"{pick(['first', 'last'])}({part(NUMBER)}, {part(type)})",
                lambda: f"distinct({part(type)})",
                *[lambda: f"sorted({part(type)})"] * (type == NUMBER.list),
            ]
        if type.many and type.item not in self.inner:
            forms += [
                each,
                each,
                two_loops,
                lambda: f"[{part(type.item)}, {part(type.item)}]",
            ]
        elif type == NUMBER:
            forms += [
                lambda: f"({part(type)} {pick('+-*/%')} {part(type)})",
                lambda: f"({part(type)} {pick('+-*/%')} {part(type)} {pick('+-*/%')} -{part(type)})",
                lambda: f"count({part(listed)})",
                lambda: f"abs({part(type)})",
                *[largest_group] * bool(splits),
                lambda: f"{pick(['sum', 'min', 'max'])}({part(type.list)})",
                lambda: f"min({part(type)}, {part(type)})",
                lambda: f"tier({part(type)}, {part(type.list)})",
            ]
        elif type == TRUTH:
            forms += [
                lambda: f"({part(NUMBER)} {pick(['<', '<=', '>', '>=', '==', '!='])} {part(NUMBER)})",
                lambda: f"({part(other)} {pick(['==', '!='])} {part(other)})",
                lambda: f"({part(listed)} == {part(listed)})",
                lambda: f"({part(other)} in {part(other.list)})",
                lambda: f"({part(type)} {pick(['and', 'or'])} {part(type)})",
                lambda: f"(not {part(type)})",
                lambda: f"{pick(['any', 'all'])}({part(type.list)})",
            ]
        return pick(forms)()
