"""The sheet that ends a round: the final cards, what decided it, and what became of each bet."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from pygame import FRect, Surface

from scenes.cup.layout import Layout
from scenes.cup.rounds import Ending, Fate
from scenes.cup.words import Wording, in_full, sentences
from scenes.names import number, signed
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.cup import props, sheet
from sprites.cup.kit import Kit
from sprites.cup.lettering import abridged, condensed, odds
from sprites.cup.sheet import Account, Accounts, Line, Standing, Standings
from sprites.i18n import _
from sprites.pen import picture
from sprites.widgets import Button, Column, Paragraph, Widget

_HEAD, _BUTTON, _MARGIN = 38, 136, 11


def _why_won(wording: Wording, end: Ending) -> str:
    if end.winner is None:
        return _("No rule named a winner, so every bet is void.")
    win, team = end.decided, wording.named("team", end.winner)
    rule = in_full(wording.rulebook.entry(win.kind, win.rule))
    if win.overrides:
        led = _("{other} led, but {team} takes the round.")
        return sentences(led.format(other=wording.named("team", win.overrides), team=team), rule)
    if not win.tied:
        return rule
    level = _("{team} and {others} have {count} each.")
    if win.tied[1:]:
        level = _("{team}, {others} all have {count}.")
    level = level.format(team=team, others=wording.teams(win.tied), count=end.shown[end.winner])
    rank, rival = end.ranks[end.winner], min(end.ranks[other] for other in win.tied)
    if rank < rival and "rank" in wording.rulebook.entry(win.kind, win.rule).mentions:
        level = sentences(
            level, _("Tie-break: rank {rank} beats rank {rival}.").format(rank=rank, rival=rival)
        )
    return sentences(level, rule)


class Summary:
    def __init__(
        self, end: Ending, wording: Wording, kits: Mapping[str, Kit], viewer: int, next: str
    ) -> None:
        self.end, self._wording, self._kits, self._viewer = end, wording, kits, viewer
        self.next = next  # The words of its button. One that goes by itself has none.
        self.risen = 0.0  # From 0 to 1, as it comes in.
        self._picture: Surface | None = None

    def arrange(self, canvas: Canvas, layout: Layout) -> None:
        room = FRect(0, layout.hoarding.y - 2, min(layout.area.width - 8, 960), 0)
        room.height, room.centerx = layout.area.bottom - 6 - room.y, layout.area.centerx
        inside = FRect(_MARGIN, _HEAD + 9, room.width - 2 * _MARGIN, room.height - _HEAD - 9 - _MARGIN)
        rows = self._rows(inside.width)
        self.column = Column(canvas, inside, rows, 5)
        room.height -= max(0, inside.bottom - rows[-1].rect.bottom)
        self.rect, self._picture = room, None

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Paint its pieces ahead. All at once would hold up a frame."""
        for row in self.column.rows:
            if row.rect.top < self.rect.height:
                yield from canvas.rehearse(partial(row.draw, focused=False))
        yield from canvas.rehearse(self._paint)

    def scroll(self, distance: float) -> None:
        if self.column.scroll(distance):
            self._picture = None

    def draw(self, canvas: Canvas) -> None:
        if not self.risen:
            return
        if self._picture is None:
            page = canvas.sheet((self.rect.width, self.rect.height + 4))
            panels.paint_panel(page.unshared(), self.rect, theme.PANEL, theme.GOLD)
            self._paint(page)
            self._picture = page.surface
        canvas.paste(
            self._picture, (self.rect.x, self.rect.y + (1 - self.risen) * (canvas.height - self.rect.y))
        )

    def _paint(self, page: Canvas) -> None:
        """All that is on its panel."""
        end, body = self.end, FRect((0, 0), self.rect.size)
        head = FRect(_MARGIN + 36, 7, body.width - 2 * _MARGIN - 40 - _BUTTON * bool(self.next), _HEAD)
        sign = props.ball if end.winner is None else props.trophy
        page.blit(picture(page, (32, 32), sign), (_MARGIN + 16, head.centery))
        style = theme.TITLE.sized(25).coloured(theme.GOLD)
        title = self._wording.round_title(end.round, end.winner)
        head.width = min(head.width, page.measure(title, style)[0] + 2)
        condensed(page, abridged(page, title, style, head.width, by_word=False), head, style)
        if self.next:
            place = FRect(body.right - _MARGIN - _BUTTON, 9, _BUTTON, _HEAD - 4)
            Button(self.next, lambda: None, place, colour=theme.GOLD).draw(page, False)
        self.column.draw(page, None)

    def _rows(self, width: float) -> list[Widget]:
        end, players = self.end, len(self.end.scores)
        order = sorted(self._kits, key=lambda team: (team != end.winner, -end.shown[team], end.ranks[team]))
        teams = [Standing(self._kits[team], end.shown[team], team == end.winner) for team in order]
        across = int((width - 12) // sheet.NARROWEST_TEAM)
        if len(teams) > across:
            teams = [team for team in teams if team.cards or team.won] or teams[:across]
        accounts = [self._account((max(0, self._viewer) + turn) % players) for turn in range(players)]
        columns = min(
            int((width - 12) // sheet.NARROWEST_ACCOUNT), 3 if players % 3 == 0 or players > 4 else 2
        )
        return [
            Paragraph(_why_won(self._wording, end), theme.BODY.sized(14)),
            *(Standings(teams[start : start + across]) for start in range(0, len(teams), across)),
            *(Accounts(accounts[start : start + columns], columns) for start in range(0, players, columns)),
        ]

    def _account(self, seat: int) -> Account:
        end, wording = self.end, self._wording
        lines = [line for fate in end.fates.values() if fate.bet.seat == seat for line in self._lines(fate)]
        others = Counter[str]()
        for scored in end.other_points:
            if scored.seat == seat:
                others[wording.source(scored)] += scored.points
        lines += [Line(source, points=signed(points)) for source, points in others.items() if points]
        hand = tuple(self._kits[team] for team in end.hands[seat])
        score = _("now {score}").format(score=number(end.scores[seat]))
        return Account(
            seat,
            wording.name(seat),
            hand,
            signed(end.gain(seat)),
            score,
            tuple(lines or [Line(_("No bets"))]),
        )

    def _lines(self, fate: Fate) -> list[Line]:
        """A bet, and then its parts unless the usual rule alone settled it."""
        wording, bet = self._wording, fate.bet
        plain = len(fate.parts) == 1 and wording.settles(fate.parts[0].kind, fate.parts[0].source)
        own = [part.kind for part in fate.parts] == ["action"]  # The bet already has its action's name.
        if fate.won is None:
            verdict = _("withdrawn") if fate.withdrawn else _("void")
        elif fate.won and (plain or own) and fate.points > 0 < bet.amount:
            verdict = _("won at {odds}").format(odds=odds(round(100 * fate.points / bet.amount)))
        else:
            verdict = _("won") if fate.points > 0 else _("lost") if fate.points < 0 else _("even")
        parts = [Line(wording.source(part), points=signed(part.points), minor=True) for part in fate.parts]
        head = Line(wording.wager(bet), verdict, signed(fate.points), self._kits[bet.team])
        named = [each for each in fate.choices if each.subject != bet.team and wording.is_special(bet.action)]
        return [
            head,
            *(Line(wording.choice(each), minor=True) for each in named),
            *([] if plain or own else parts),
        ]
