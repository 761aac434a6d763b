"""The table's words: whose turn it is, what is asked, and what there is to know of a team or a rule."""

from collections.abc import Sequence

from game.cup.pieces import Bet, Step, Team
from game.cup.rulebook import CupRulebook
from game.cup.view import CupView, TeamView
from game.events import Event, Scored
from game.match import Match
from game.mods.pictures import picture_of
from game.protocols import HUMAN, Entry
from scenes.cup.logbook import CupLogbook
from scenes.cup.previews import Span, offers, outcomes
from scenes.cup.rounds import Ending, ending
from scenes.names import Player, number, signed
from sprites.cup.keys import Key
from sprites.cup.kit import Kit
from sprites.cup.lettering import short
from sprites.cup.plaque import Terms
from sprites.cup.signs import KICK_OFF, TWIST, UPSET, WINNING, Banner, Caption, Headline
from sprites.i18n import N_, _, language

_STEPS = {
    "stake": N_("Stake {amount}"),
    "ban": N_("Block that team"),
    "unban": N_("Lift the block"),
    "reveal": N_("Show a card"),
    "flip": N_("Flip the top card"),
    "draw": N_("Draw a card"),
    "peek": N_("Peek at the top card"),
    "discard": N_("Discard a card"),
}
_UNSEEN = ("needs", "let", "ignore")  # Steps in which nothing happens on the table.
_ORDERS = {
    "hand_on": N_("Pick a card to hand on"),
    "do": N_("Choose an action"),
    "on": N_("Put {amount} on a team"),
    "show": N_("Pick a card to show"),
    "discard": N_("Pick a card to discard"),
    "team": N_("Choose a team"),
    "player": N_("Choose a player"),
    "bet": N_("Choose a bet"),
    "number": N_("Choose a number"),
}


def key_of(rulebook: CupRulebook, action: str, extra_mods: Sequence[str]) -> Key:
    entry, steps = rulebook.entry("action", action), rulebook.steps(action)
    kinds = tuple(step.kind for step in steps if step.kind not in _UNSEEN)
    stake = next((step.amount for step in steps if step.kind == "stake"), None)
    return Key(entry.name(language()), kinds, stake, 0, True, picture_of(entry.picture, extra_mods))


def _wording(step: Step) -> str:
    if step.kind in _STEPS and not step.aimed:
        return _(_STEPS[step.kind]).format(amount=number(step.amount or 0))
    return (
        signed(step.amount)
        if step.kind == "score" and not step.aimed and step.amount
        else " ".join(step.words[language()].split())
    )


def sentences(*parts: str) -> str:
    return ("" if language() == "zh" else " ").join(filter(None, parts))


def worded(span: Span) -> str:
    low, high = map(signed, span)
    return low if low == high else _("{low} to {high}").format(low=low, high=high)


def in_full(entry: Entry) -> str:
    name, words = entry.name(language()), entry.text(language())
    return words if words.startswith(name) else _("{name}: {words}").format(name=name, words=words)


class Wording(CupLogbook):
    def __init__(self, match: Match, players: Sequence[Player], extra_mods: Sequence[str]) -> None:
        super().__init__(match, players)
        rulebook, self._extra_mods = self.rulebook, extra_mods
        self.chip_values = sorted(set(rulebook.chips))
        rules = [entry for entry in rulebook.entries if entry.kind == "rule"]
        self._tips = sorted(rules, key=lambda rule: "showdown" not in rule.handlers)
        self._naming: dict[str, list[Entry]] = {}
        for rule in self._tips:
            for team in rulebook.teams_named(rule):
                self._naming.setdefault(team, []).append(rule)
        self.counters = {
            id for id in rulebook.counters if rulebook.entry("counter", id).item.captions["name"]
        }
        self._keys: dict[tuple[str, str], Key] = {}

    def is_person(self, seat: int) -> bool:
        return self.match.seats[seat] == HUMAN

    def rules_naming(self, team: str, twists: Sequence[str] = ()) -> list[Entry]:
        """The rules in force that single a team out, which a player should know of before backing any."""
        drawn = [self.rulebook.entry("twist", twist) for twist in twists]
        rules = [
            rule for rule in self._naming.get(team, ()) if not any(rule.id in each.ignores for each in drawn)
        ]
        return rules + [twist for twist in drawn if team in self.rulebook.teams_named(twist)]

    def terms(self, team: Team | TeamView, twists: Sequence[str] = ()) -> Terms:
        return Terms(team.cards, team.rank, team.pays, bool(self.rules_naming(team.id, twists)))

    def said_of(self, seat: int, words: str) -> Headline:
        return Headline(_("{name}: {words}").format(name=self.name(seat), words=words), seat)

    def headline(self, event: Event) -> Headline | None:
        line = self.tell(event)
        return line and Headline(*line)

    def news(self, event: Event) -> str:
        if isinstance(event, Scored):
            return self.said_of(event.seat, signed(event.points)).words
        line = self.tell(event)
        return line.words if line else ""

    def keys(self, view: CupView, near: int) -> list[Key]:
        """The actions, or the options of a choice that is not among the teams."""
        if view.choice and view.choice.kind != "team":
            return [self._option(view, view.choice.kind, subject) for subject in view.choice.subjects]
        # With no seat of its own, a view tells of the seat to act, and the keys are the near seat's.
        return [
            self._key(offer.action)._replace(seat=near, able=offer.refusal is None or view.seat < 0)
            for offer in offers(view)
        ]

    def _key(self, action: str) -> Key:
        if (action, language()) not in self._keys:
            self._keys[action, language()] = key_of(self.rulebook, action, self._extra_mods)
        return self._keys[action, language()]

    def _option(self, view: CupView, kind: str, subject: str) -> Key:
        if bet := self.chosen_bet(view, subject):
            return Key(
                f"{short(bet.amount, 1000)} {self.named('team', bet.team)}",
                ("stake",),
                bet.amount,
                bet.seat,
                True,
            )
        if kind == "player":
            return Key(self.name(int(subject) - 1), ("player",), None, int(subject) - 1, True)
        return Key(self.chosen(kind, subject), (), None, 0, True)

    def chosen_bet(self, view: CupView, subject: str) -> Bet | None:
        bets = view.bets if view.choice and view.choice.kind == "bet" else ()
        return next((bet for bet in bets if str(bet.order) == subject), None)

    def waiting(self, view: CupView) -> Headline:
        """What goes on while the viewer has nothing to choose."""
        if view.over:
            return Headline(_("Full time"))
        if view.due == "hand_on":
            return Headline(_("Everyone hands on a card"))
        return self.said_of(
            view.to_act[0], self.named("action", view.action) if view.action else _("Thinking…")
        )

    def order(self, view: CupView) -> Headline:
        words = _(_ORDERS[view.choice.kind if view.choice else str(view.due)]).format(
            amount=number(view.stake or 0)
        )
        if view.action and view.due == "on" and self.is_special(view.action):
            # Its chip may be against the team, so "on" could be false.
            words = _("{action}: choose a team for {amount}").format(
                action=self.named("action", view.action), amount=number(view.stake or 0)
            )
        elif view.action and view.actor != view.seat:
            asker = self.said_of(view.actor, self.named("action", view.action)).words
            words = f"{asker} · {words}"
        elif view.action and view.choice:
            words = _("{name}: {words}").format(name=self.named("action", view.action), words=words)
        if self.match.seats.count(HUMAN) > 1:
            return self.said_of(view.seat, words)._replace(urgent=True)
        return Headline(
            _("Your turn! {order}").format(order=words) if view.due == "do" else words, view.seat, True
        )

    def kick_off(self, number: int) -> Banner:
        last = number == self.rulebook.rounds > 1
        return Banner(
            _("Final round") if last else _("Round {number}").format(number=number), colour=KICK_OFF
        )

    def twist(self, id: str) -> Banner:
        entry = self.rulebook.entry("twist", id)
        picture = picture_of(entry.picture, self._extra_mods)
        return Banner(entry.name(language()), _("This round's twist"), TWIST, picture=picture)

    def showdown(self) -> Banner:
        return Banner(_("Showdown!"))

    def win(self, kit: Kit, rule: str, upset: bool) -> Banner:
        title = _("UPSET! {team} wins!") if upset else _("{team} wins!")
        return Banner(title.format(team=kit.name), rule, UPSET if upset else WINNING, kit)

    def tip(self, view: CupView) -> Caption:
        """One of the rules, for the quiet moments. It changes once for each turn round the table."""
        if view.legal and view.due == "do" and (stakes := self._stakes(view)):
            return Caption(stakes, aside=True)
        if view.round == 1 and view.hand and not any(view.shown):
            return Caption(_("The crown marks the leader, counting every card that you know of."), aside=True)
        if view.twists and view.due == "hand_on":
            return self.rule(view.twists[0], "twist")
        twists = [self.rulebook.entry("twist", twist) for twist in view.twists]
        tips = twists + [rule for rule in self._tips if not any(rule.id in twist.ignores for twist in twists)]
        lap = (view.round - 1) + view.turns // self.rulebook.players
        return Caption(in_full(tips[lap % len(tips)]), aside=True) if tips else Caption()

    def _stakes(self, view: CupView) -> str:
        """What the viewer's chips on the board come to, by who wins."""
        parts = [
            _("{points} if {team} wins").format(points=worded(span), team=self.named("team", team))
            if team
            else _("{points} otherwise").format(points=worded(span))
            for team, span in outcomes(view).items()
        ]
        return _("Your bets so far: {outcomes}").format(outcomes=" · ".join(parts)) if parts else ""

    def rule(self, id: str, kind: str = "rule") -> Caption:
        return Caption(in_full(self.rulebook.entry(kind, id)), aside=True)

    def settling(self, scored: Scored) -> Caption:
        entry = self.rulebook.entry(scored.kind, scored.source)
        lost = self.source(scored) != entry.name(language())
        return Caption(entry.text(language()) if lost else in_full(entry), aside=True)

    def ending(self, round: int) -> Ending:
        moves = (self.match.opening, *(step.events for step in self.match.steps))
        return ending(self.rulebook, (event for events in moves for event in events), round)

    def steps(self, action: str, seat: int, words: str = "") -> Caption:
        steps = tuple(
            (step.kind, _wording(step)) for step in self.rulebook.steps(action) if step.kind not in _UNSEEN
        )
        return Caption(words, steps, seat)

    def under_way(self, view: CupView, words: str) -> Caption:
        """The action that is being carried out, over what its next move would bring."""
        action = str(view.action)
        if not (self.is_special(action) or view.choice):
            return self.steps(action, view.seat, words)
        steps = (
            _wording(step).rstrip(".。") for step in self.rulebook.steps(action) if step.kind not in _UNSEEN
        )
        return Caption(words or self.written(action) or " › ".join(steps))

    def written(self, action: str) -> str:
        """Its author's own text, if it has one."""
        entry = self.rulebook.entry("action", action)
        return "" if entry.text(language()) == entry.generated_text(language()) else entry.text(language())

    def card(self, view: CupView, team: str) -> Caption:
        name, seats = self.named("team", team), self.rulebook.players
        if view.due == "show":
            words = _("Show {team} to everyone. That makes {count} shown.")
            return Caption(words.format(team=name, count=view.shown[self.rulebook.order[team]] + 1))
        if view.due == "discard":
            return Caption(
                _("{team} leaves the round, and nobody else sees which card it was.").format(team=name)
            )
        words = _("{team} goes in secret to {taker}. You get a card from {giver}.")
        taker, giver = (self.name((view.seat + step) % seats) for step in (1, -1))
        return Caption(words.format(team=name, taker=taker, giver=giver))
