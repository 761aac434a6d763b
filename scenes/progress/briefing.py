"""All there is to know of a challenge before it starts."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.match import Match, has_fixed_deal
from game.progress import record
from game.progress.journey import Journey, Stage
from scenes.menus.menu import Menu, in_row, in_shares
from scenes.names import aids_used, file_name, mods_in_force, number
from scenes.progress.rows import Opponents
from scenes.progress.stops import idea_of, players_at, title_of
from scenes.scene import Cabinet
from scenes.seating import sit_down
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rows import Entry, Figures, Goal
from sprites.widgets import Button, Column, Paragraph, Widget

_MOST_RULES = 12
_SHARES = 37, 63


def play_on(app: Cabinet, path: Path) -> None:
    sit_down(app, partial(app.home.saves.resume, path), app.stack.push)


class Briefing(Menu):
    overlay = True

    def __init__(self, app: Cabinet, journey: Journey, stage: Stage) -> None:
        super().__init__(app)
        self._journey, self.stage = journey, stage
        latest = next((each for each in app.home.saves.staged(journey.game) if each.stage == stage.key), None)
        self._left = latest.path if latest and not latest.over else None
        self._shelves = app.home.saves.has_plain_save(journey.game)

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        width = min(720, canvas.width - 24)
        sides = zip((self._side(), self._terms()), in_shares(FRect(0, 0, width, 0), _SHARES, 8), strict=True)
        tall = max(sum(row.height(canvas, part.width - 28) + 4 for row in rows) for rows, part in sides)
        page = self.page(canvas.shortened(title_of(self.stage), theme.TITLE, width), width, tall + 80)
        left, right = in_shares(FRect(page.topleft, (page.width, page.height - 54)), _SHARES, 8)
        buttons = [Button(_("Play"), self._begin, icon="play")]
        if path := self._left:
            resume = Button(
                _("Continue"), lambda: self.close_and(lambda: play_on(self.app, path)), icon="play"
            )
            buttons = [resume, Button(_("Restart"), self._begin, icon="turn")]
        buttons[0].colour = theme.GOLD
        row = FRect(page.x + 3, page.bottom - 44, page.width - 6, 44)
        return [
            *in_row([*buttons, Button(_("Map"), self.back, icon="map")], row),
            Column(canvas, self.panel(right), self._terms(), 4),
            Column(canvas, self.panel(left), self._side(), 4),
        ]

    def _terms(self) -> list[Widget]:
        stage, tongue = self.stage, language()
        rows: list[Widget] = [Paragraph(idea, theme.BODY.sized(16))] if (idea := idea_of(stage)) else []
        rows += [Figures(_("Goals"), [], heading=True)]
        rows += map(Goal, stage.challenge.goals(tongue), self._journey.stars(stage))
        own = stage.challenge.files
        special = [e for e in stage.rulebook.entries if e.kind in ("rule", "twist") and e.files[-1] in own]
        rows += [Figures(_("Special rules"), [], heading=True)] * bool(special)
        return rows + [
            Entry(self.app.canvas.shortened(each.name(tongue), theme.LABEL, 300), "", each.text(tongue))
            for each in special[:_MOST_RULES]
        ]

    def _side(self) -> list[Widget]:
        tries = self._journey.tries(self.stage)
        rows: list[Widget] = [Figures(_("Against"), [], heading=True), Opponents(players_at(self.stage))]
        rows.append(Figures(_("Tries"), [number(len(tries))], cell=50))
        for best in record.best(tries)[:1]:
            rows.append(Figures(_("Best"), [number(best.score)], cell=90))
            rows += [Paragraph(aids_used(best.aids), theme.SMALL.coloured(theme.SKY), "right")] * bool(
                best.aids
            )
        notes = [
            mods_in_force(self.stage.rulebook, but=[file_name(name) for name in self.stage.challenge.files])
        ]
        notes += [_("Your saved game will move to Replays.")] * self._shelves
        return rows + [Paragraph(note, theme.SMALL) for note in notes if note]

    def _begin(self) -> None:
        sit_down(self.app, self._match, self.app.stack.replace)

    def _match(self) -> Match:
        match = self.stage.begin(self.app.settings.names)
        if self._left and has_fixed_deal(match.rulebook):
            match.aids.add("retry")
        return match
