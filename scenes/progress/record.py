"""The record of play: high scores, opponents, best games and scoring cards, for one game at a time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.bots import BOTS
from game.games import game_called
from game.mods.loading import on_base
from game.mods.variants import as_set_up
from game.progress import daily, record
from game.storage.scores import rules_key
from scenes.games import FRONTS, game_name
from scenes.input.intents import Gesture, Intent, Pointer
from scenes.menus.menu import Menu, in_row
from scenes.names import Player, against, aids_used, kind_name, mods_in_force, number, seated
from scenes.progress.rows import Line, rivals
from scenes.scene import Cabinet, Prompt
from sprites import posters, theme
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rows import Figures
from sprites.sound.effects import Effect
from sprites.widgets import Button, Column, Paragraph, Widget

_BEST = 10
_TURNS = (Intent.LEFT, Intent.RIGHT), (Intent.ROTATE_BACK, Intent.ROTATE), (Intent.PREVIOUS, Intent.NEXT)


class RecordOfPlay(Menu):
    def __init__(self, app: Cabinet) -> None:
        super().__init__(app)
        self.showing = 0
        self._empty = FRect()
        self._pictures: dict[str, FRect] = {}
        self.shortcuts[Intent.PEEK] = self._switch
        for back, on in _TURNS:
            self.shortcuts[back] = lambda: self._turn_to(self.showing - 1)
            self.shortcuts[on] = lambda: self._turn_to(self.showing + 1)
        latest = {game: app.home.progress.games(game)[-1:] for game in FRONTS}
        self._rulebooks = {game: as_set_up(app.home, game, app.extra_mods) for game in FRONTS}
        self._select(max(FRONTS, key=lambda game: [each.played.isoformat() for each in latest[game]]))

    def _select(self, game: str) -> None:
        self.game, self._rulebook, home = game, self._rulebooks[game], self.app.home
        self._scores = home.scores.table(self._rulebook)
        self._games = record.finished(home.progress.games(game))

    def _switch(self, game: str = "") -> None:
        games = [*FRONTS]
        self._select(game or games[(games.index(self.game) + 1) % len(games)])
        self._turn_to(min(self.showing, len(self._pages()) - 1))

    def _turn_to(self, index: int) -> None:
        self.showing = index % len(self._pages())
        self.app.sound(Effect.FLIP)
        self.focus.arrange([])
        self.layout()

    def _pages(self) -> list[tuple[str, Callable[[], Sequence[Widget]], str]]:
        """Each has a name, rows, and a note to go over them."""
        pages: list[tuple[str, Callable[[], Sequence[Widget]], str]] = [
            (_("High scores"), self._high_scores, mods_in_force(self._rulebook)),
            (_("Opponents"), self._opponents, _("To finish ahead of an opponent is a win against them.")),
            (_("Best games"), self._best, _("Games with a hint, an undo or a retry come last.")),
        ]
        if game_called(self.game).deck_kind == "card":
            pages.append((_("Cards"), self._cards, _("How you did with each scoring card.")))
        return pages

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        page, pages = self.page("", 940, 520), self._pages()
        tabs = [Button(name, partial(self._turn_to, index)) for index, (name, *_rest) in enumerate(pages)]
        in_row(tabs, FRect(page.x + 4, page.y - 44, page.width - 8, 36))[self.showing].colour = theme.GOLD
        self.focus.index = self.showing
        side = self.panel(FRect(page.topleft, (page.width * 0.3, page.height)))
        inside = self.panel(FRect(page.x + page.width * 0.3 + 8, page.y, page.width * 0.7 - 8, page.height))
        _name, listed, note = pages[self.showing]
        rows = listed()
        self._empty = FRect() if rows else inside
        totals = self._totals()
        tall = sum(row.height(canvas, side.width) + 3 for row in totals)
        each = (side.height - tall - 2) / len(FRONTS)
        self._pictures = {
            game: FRect(side.x, side.y + place * each, side.width, each - 8)
            for place, game in enumerate(FRONTS)
        }
        return [
            *tabs,
            Column(canvas, inside, [Paragraph(note, theme.SMALL), *rows], 4),
            Column(canvas, FRect(side.x, side.bottom - tall, side.width, tall), totals, 3),
        ]

    def _totals(self) -> list[Widget]:
        games = self._games
        counts = (
            (_("Games"), len(games)),
            (_("Wins"), sum(each.won for each in games)),
            (_("Losses"), sum(not each.won for each in games)),
            (_("Daily streak"), daily.streak(daily.tries(games), daily.today())),
        )
        return [Figures(label, [number(count)], cell=40) for label, count in counts]

    def _players(self, seats: Sequence[str], seed: int | None) -> list[Player]:
        return seated(FRONTS[self.game].cast, seats[: len(theme.SEATS)], seed, ())

    def _high_scores(self) -> list[Widget]:
        rows: list[Widget] = []
        for place, entry in enumerate(self._scores, 1):
            players = self._players(entry.seats, entry.seed)
            name, when = f"{place}.  {entry.initials}  {against(players)}", f"{entry.played:%Y-%m-%d}"
            rows.append(
                Line(name, when, number(entry.score), faces=rivals(players), mark=aids_used(entry.aids))
            )
        return rows

    def _opponents(self) -> list[Widget]:
        results: defaultdict[Player, Counter[int]] = defaultdict(Counter)
        for played in self._games:
            for seat, player in rivals(self._players(played.seats, played.seed)):
                results[player._replace(number=0)][record.against(played, seat)] += 1
        levels = {level: rank for rank, level in enumerate(BOTS)}
        rows: list[Widget] = []
        for player in sorted(results, key=lambda each: (-levels.get(each.kind, -1), -results[each].total())):
            counts = results[player]
            figure = _("Won {wins} · Lost {losses}").format(wins=counts[1], losses=counts[-1])
            notes = [kind_name(player.kind), *[_("Tied {ties}").format(ties=counts[0])] * bool(counts[0])]
            share = counts[1] / counts.total()
            rows.append(Line(player.name, " · ".join(notes), figure, faces=[(1, player)], share=share))
        return rows

    def _best(self) -> list[Widget]:
        base = rules_key(on_base(self.game, []))
        rows: list[Widget] = []
        for place, played in enumerate(record.best(self._games)[:_BEST], 1):
            players = self._players(played.seats, played.seed)
            kind = _("Journey") if played.stage else "" if played.rules == base else _("Other rules")
            notes = f"{played.played:%Y-%m-%d}", _("Daily game") if daily.day_of(played.stage) else kind
            name = f"{place}.  {_('Victory') if played.won else _('Defeat')}  {against(players)}"
            note, mark = " · ".join(filter(None, notes)), aids_used(played.aids)
            rows.append(Line(name, note, number(played.score), faces=rivals(players), mark=mark))
        return rows

    def _cards(self) -> list[Widget]:
        return [
            Line(
                card.zh if language() == "zh" else card.en,
                _("{points} points a game").format(points=f"{points:.1f}".replace("-", "−")),
                _("Won {wins} · Lost {losses}").format(wins=wins, losses=games - wins),
                share=wins / games,
            )
            for card, games, wins, points in record.by_card(self._games)
        ]

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Intent.BACK, _("Back"), "left"),
            Prompt(Intent.ROTATE, _("Next page"), "right"),
            Prompt(Intent.PEEK, _("Other game"), "turn"),
        ]

    def point(self, pointer: Pointer) -> None:
        game = next((game for game, rect in self._pictures.items() if rect.collidepoint(pointer.at)), None)
        if game and pointer.gesture is Gesture.CLICK:
            self._switch(game)
        else:
            super().point(pointer)

    def draw_content(self, canvas: Canvas) -> None:
        for game, rect in self._pictures.items():
            chosen = game == self.game
            posters.poster(canvas, FRONTS[game].poster, rect)
            if chosen:
                canvas.ring(rect.inflate(5, 5), theme.GOLD, 12, 3)
            else:
                canvas.box(rect, theme.INK + "a0", 10)
            style = theme.TITLE._replace(size=17, colour=theme.CREAM if chosen else theme.MUTED, wrap=True)
            canvas.text(game_name(game), rect.inflate(-8, -6), style, "center", "bottom")
        if room := self._empty:
            canvas.disc((room.centerx, room.centery - 40), 36, theme.RAISED)
            canvas.icon("trophy", (room.centerx, room.centery - 40), 40, theme.GOLD)
            words = _("Finish a game against an opponent, and it is remembered here.")
            canvas.text(
                words, FRect(room.x + 40, room.centery + 8, room.width - 80, 60), theme.BODY, "center", "top"
            )
