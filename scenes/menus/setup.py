"""Choosing the game, its variants, who sits where, and the deal."""

import string
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.bots import BOTS
from game.deals import SEED_DIGITS
from game.errors import BadRules
from game.games import game_called
from game.match import Match, has_fixed_deal, terms
from game.mods.loading import turned_on
from game.mods.mod import Mod
from game.mods.variants import as_set_up, variants
from game.progress.journey import Journey
from game.protocols import HUMAN
from game.summaries import Summary, describe
from scenes.games import FRONTS, USUAL_OPPONENT, game_name, usual_seats
from scenes.input.intents import Intent
from scenes.menus.keypad import Keypad
from scenes.menus.menu import Menu
from scenes.menus.scores import score_rows
from scenes.menus.seats import Seat, Variant
from scenes.menus.teaching import offer_tutorial, teach
from scenes.names import kind_name, mods_in_force, seated
from scenes.scene import Cabinet, Prompt
from scenes.seating import sit_down
from sprites import posters, theme
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rows import Figures, Goal
from sprites.sound.tunes import Tune
from sprites.widgets import ROW, Button, Chooser, Column, Field, Widget

_KINDS = (HUMAN, *BOTS)
_NAME_KEYS, _NAME_LENGTH = string.ascii_uppercase + string.digits + "-.'!", 10
_VARIANT = 34


def _numbers(label: str, numbers: Sequence[int], now: int, choose: Callable[[int], object]) -> Chooser:
    return Chooser(label, [*map(str, numbers)], numbers.index(now), lambda index: choose(numbers[index]))


class SetUp(Menu):
    tune = Tune.TITLE

    def __init__(self, app: Cabinet, game: str, seed: int | None = None) -> None:
        super().__init__(app)
        self.shortcuts[Intent.MENU] = self._start
        self.seed = seed
        self._about = FRect()
        self._boxes: list[Variant] = []
        self._select(game)

    def _select(self, game: str) -> None:
        self.game = game
        self._saved = self.app.home.saves.has_save(game)
        self._variants: dict[Mod, Summary] = {}
        for mod in variants(self.app.home, game):
            with suppress(BadRules):  # An edited copy that cannot be read.
                self._variants[mod] = describe(mod.read()[0])
        self._always_on = {mod.name for mod in turned_on(self.app.home)}
        self._load()
        self.seats = usual_seats(self.app, game, self._rulebook.players)
        self._deal()

    def _load(self) -> None:
        self._rulebook = as_set_up(self.app.home, self.game, self.app.extra_mods)
        self._best = self.app.home.scores.table(self._rulebook)
        self.rounds = self._rulebook.rounds

    def _deal(self) -> None:
        """The seed is drawn now, so that the screen can show which characters will sit."""
        self.seats, self._dealt = terms(self._rulebook, self.seats, self.seed)

    def enter(self) -> None:
        offer_tutorial(self.app, self.game)

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        rows, challenge = self._rows(), self._rulebook.challenge
        page = self.page(game_name(self.game), 860, max(canvas.height - 170, 430, len(rows) * (ROW + 4) + 88))
        left = FRect(page.x, page.y, page.width * 0.41, page.height - 56)
        right = FRect(left.right + 10, page.y, page.width - left.width - 10, left.height)
        self._about = self.panel(left)
        self._boxes = [] if challenge else [self._box(*each) for each in self._variants.items()]
        for place, box in enumerate(reversed(self._boxes), 1):
            box.rect = FRect(self._about.x, self._about.bottom + 4 - place * _VARIANT, self._about.width, 30)
        places = int((right.height - 60 - len(rows) * (ROW + 4)) / (canvas.look.size(26) + 4))
        if challenge:
            rows += [Figures(_("Goals"), [], heading=True), *map(Goal, challenge.goals(language()))]
        # Other numbers of players or rounds have tables of their own.
        elif places >= 2 and (len(self.seats), self.rounds) == (
            self._rulebook.players,
            self._rulebook.rounds,
        ):
            rows += [
                Figures(_("High scores"), [], heading=True),
                *score_rows(self.game, self._best[:places], places),
            ]
        learn = FRect(left.x + 3, page.bottom - 46, left.width - 6, 44)
        start = FRect(right.x + 3, learn.y, right.width - 6, 44)
        return [
            Button(_("Start"), self._start, start, icon="play", colour=theme.GOLD),
            Button(_("Tutorial"), self._learn, learn, icon="bulb"),
            *self._boxes,
            Column(canvas, self.panel(right), rows, 4 if canvas.height > 500 else 2),
        ]

    def _box(self, mod: Mod, summary: Summary) -> Variant:
        on = mod.name in self._always_on or mod.name in self.app.settings.variants.get(self.game, ())
        title = summary.heading("title", language()) or mod.name
        box = Variant(title, summary.heading("description", language()), on, partial(self._toggle, mod.name))
        if mod.name in self._always_on:
            box.refuse(_("It is turned on in Mods. Turn it off there."))
        return box

    def _unless_fixed(self, widget: Widget) -> Widget:
        if has_fixed_deal(self._rulebook):
            widget.refuse(_("The challenge fixes this."))
        return widget

    def _rows(self) -> list[Widget]:
        which = Chooser(_("Game"), [*map(game_name, FRONTS)], [*FRONTS].index(self.game), self._switch)
        which.widen = 50
        rows: list[Widget] = [which]
        front, sizes, free = FRONTS[self.game], game_called(self.game).players, not self._rulebook.challenge
        if free and len(sizes) > 1:
            rows.append(_numbers(_("Players"), sizes, len(self.seats), self._seat))
        if free and front.rounds:
            rounds = sorted({*front.rounds, self._rulebook.rounds})
            rows.append(_numbers(_("Rounds"), rounds, self.rounds, self._last))
        given = iter(self.app.settings.names)
        names = [next(given, "") if kind == HUMAN else "" for kind in self.seats]
        for seat, player in enumerate(seated(front.cast, self.seats, self._dealt, names)):
            kinds = [*map(kind_name, _KINDS)]
            rows.append(Seat(seat, player, kinds, _KINDS.index(player.kind), partial(self._fill, seat)))
            if not free:
                rows[-1].refuse(_("The challenge fixes this."))
            if player.is_person:
                ask = partial(self._ask_name, self.seats[:seat].count(HUMAN))
                rows.append(Field(_("Name"), player.given or _("Enter one"), ask, icon="pen"))
        seed = _("Any") if self.seed is None and not has_fixed_deal(self._rulebook) else str(self._dealt)
        return [*rows, self._unless_fixed(Field(_("Seed"), seed, self._ask_seed))]

    def _switch(self, index: int) -> None:
        self._select([*FRONTS][index])
        self._stay_on(_("Game"))

    def _stay_on(self, label: str) -> None:
        """Lay out again, when the widgets before this one may have changed in number."""
        self.layout()
        labels = [widget.label if isinstance(widget, Field) else "" for widget in self.focus.widgets]
        self.focus.index = labels.index(label)

    def _toggle(self, name: str) -> None:
        settings, usual = self.app.settings, self._rulebook.rounds
        chosen, rounds = settings.variants.get(self.game, []), self.rounds
        settings.variants[self.game] = [each for each in chosen if each != name] + [name] * (
            name not in chosen
        )
        self.app.home.save_settings()
        self._load()
        self.rounds = self.rounds if rounds == usual else rounds
        self.layout()

    def _seat(self, players: int) -> None:
        self.seats = (self.seats + [USUAL_OPPONENT] * players)[:players]
        self.layout()

    def _last(self, rounds: int) -> None:
        self.rounds = rounds
        self.layout()

    def _fill(self, seat: int, index: int) -> None:
        self.seats[seat] = _KINDS[index]
        self.layout()

    def _ask_name(self, person: int) -> None:
        def take(letters: str) -> None:
            if letters != names[person].upper():
                names[person] = letters.title()
                self.app.home.save_settings()

        names = self.app.settings.names
        names += [""] * (person + 1 - len(names))
        self.app.stack.push(
            Keypad(self.app, _("Name"), _NAME_KEYS, _NAME_LENGTH, names[person].upper(), take)
        )

    def _ask_seed(self) -> None:
        def take(digits: str) -> None:
            self.seed = int(digits) if digits else None
            self._deal()

        text = "" if self.seed is None else str(self.seed)
        self.app.stack.push(Keypad(self.app, _("Seed"), string.digits, SEED_DIGITS, text, take))

    def _learn(self) -> None:
        teach(self.app, self.game)

    def _start(self) -> None:
        app = self.app
        if not self._rulebook.challenge:
            app.settings.seats[self.game] = list(self.seats)
            app.home.save_settings()
        sit_down(app, self._match, app.stack.restart)

    def _match(self) -> Match:
        home = self.app.home
        rulebook = as_set_up(home, self.game, self.app.extra_mods, len(self.seats), self.rounds)
        match = Match.begin(rulebook, self.seats, self._dealt, self.app.settings.names)
        if rulebook.challenge and (stage := Journey(home, self.game).played_by(rulebook)):
            match.stage = stage.key
        return match

    def prompts(self) -> list[Prompt]:
        start = [] if self.app.controls.pointing_now else [Prompt(Intent.MENU, _("Start"))]
        return [*super().prompts(), *start]

    def draw_content(self, canvas: Canvas) -> None:
        front, about, challenge = FRONTS[self.game], self._about.copy(), self._rulebook.challenge
        if self._boxes:
            heading = FRect(about.x, self._boxes[0].rect.top - 26, about.width, 24)
            canvas.text(_("Variants"), heading, theme.HEADING.sized(17))
            about.height = heading.top - about.top - 2
        pitch = (
            _("Challenge: {name}").format(name=challenge.name(language())[:60])
            if challenge
            else _(front.pitch)
        )
        notes = [mods_in_force(self._rulebook, but=[box.name for box in self._variants])]
        notes += [_("Your saved game will move to Replays.")] * self._saved
        note = "\n".join(filter(None, notes))
        small = canvas.measure(note, theme.SMALL, about.width)[1] if note else 0
        # The poster keeps its size while the words under it follow the focus.
        every = (pitch, *(box.description[:400] for box in self._boxes))
        tall = max(canvas.measure(words, theme.BODY, about.width)[1] for words in every)
        tall = min(tall, about.height - small - 4)
        if (room := about.height - tall - small - 12) >= 56:
            posters.poster(canvas, front.poster, FRect(about.topleft, (about.width, room)))
            about = FRect(about.x, about.y + room + 8, about.width, about.height - room - 8)
        words = self.focus.current.description if isinstance(self.focus.current, Variant) else pitch
        canvas.text(words[:400], FRect(about.topleft, (about.width, tall)), theme.BODY, valign="top")
        canvas.text(note, FRect(about.x, about.bottom - small, about.width, small), theme.SMALL)
