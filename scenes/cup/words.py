"""The table's words: whose turn it is, what an action does, what a bet would bring, and why not."""

from collections.abc import Sequence

from game.cup.events import RoundEnded
from game.cup.pieces import Step
from game.cup.rulebook import CupRulebook
from game.cup.view import CupView, Offer, TeamView
from game.match import Match
from game.protocols import HUMAN, Entry
from scenes.cup.logbook import CupLogbook
from scenes.cup.previews import offers, outcomes, preview
from scenes.names import number, signed
from sprites.cup.keys import Key
from sprites.cup.kit import Kit
from sprites.cup.plaque import Terms
from sprites.cup.signs import KICK_OFF, UPSET, WINNING, Banner, Caption, Headline
from sprites.i18n import N_, _, language

_STEPS = {
    "stake": N_("Stake {amount}"),
    "ban": N_("Block that team"),
    "unban": N_("Lift the block"),
    "reveal": N_("Show a card"),
    "flip": N_("Flip the top card"),
    "draw": N_("Draw a card"),
}
_UNSEEN = ("needs", "let")  # Steps in which nothing happens on the table.
_ORDERS = {
    "hand_on": N_("Pick a card to hand on"),
    "do": N_("Choose an action"),
    "on": N_("Put {amount} on a team"),
    "show": N_("Pick a card to show"),
}


def first_stake(steps: Sequence[Step]) -> int | None:
    return next((step.amount for step in steps if step.kind == "stake"), None)


def key_of(name: str, steps: Sequence[Step], seat: int, able: bool) -> Key:
    kinds = tuple(step.kind for step in steps if step.kind not in _UNSEEN)
    return Key(name, kinds, first_stake(steps), seat, able)


def _wording(step: Step) -> str:
    if step.kind in _STEPS:
        return _(_STEPS[step.kind]).format(amount=number(step.amount or 0))
    return signed(step.amount) if step.amount is not None else step.words[language()]


def _in_full(entry: Entry) -> str:
    name, words = entry.name(language()), entry.text(language())
    return words if words.startswith(name) else _("{name}: {words}").format(name=name, words=words)


class Wording(CupLogbook):
    def __init__(self, rulebook: CupRulebook, match: Match) -> None:
        super().__init__(match)
        self.rulebook = rulebook
        self.actions = list(rulebook.actions)
        self.chip_values = sorted(set(rulebook.chips))
        rules = [entry for entry in rulebook.entries if entry.kind == "rule"]
        deciding = {rule for rule, _handler in rulebook.at_showdown}
        self._tips = sorted(rules, key=lambda rule: rule.id not in deciding)

    def is_person(self, seat: int) -> bool:
        return self.match.seats[seat] == HUMAN

    def rules_naming(self, team: str) -> list[Entry]:
        """The rules that single a team out, which a player should know of before backing any."""
        return [rule for rule in self._tips if team in self.rulebook.teams_named(rule)]

    def terms(self, team: TeamView) -> Terms:
        return Terms(team.cards, team.rank, team.pays, bool(self.rules_naming(team.id)))

    def said_of(self, seat: int, words: str) -> Headline:
        return Headline(_("{name}: {words}").format(name=self.name(seat), words=words), seat)

    def keys(self, view: CupView, near: int) -> list[Key]:
        keys = []
        for offer in offers(view):
            # With no seat of its own, a view tells of the seat to act, and the keys are the near seat's.
            able = offer.refusal is None or view.seat < 0
            keys.append(key_of(self.named("action", offer.action), offer.steps, near, able))
        return keys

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
        words = _(_ORDERS[str(view.due)]).format(amount=number(view.stake or 0))
        if self.match.seats.count(HUMAN) > 1:
            return self.said_of(view.seat, words)._replace(urgent=True)
        return Headline(
            _("Your turn! {order}").format(order=words) if view.due == "do" else words, view.seat, True
        )

    def headlines(self, near: int) -> list[Headline]:
        """The ones that come most often, to paint ahead."""
        doings = [_("Thinking…"), *(self.named("action", action) for action in self.actions[:6])]
        told = [self.said_of(seat, words) for seat in range(self.rulebook.players) for words in doings]
        return [*told, Headline(_(_ORDERS["hand_on"]), near, urgent=True)]

    def kick_off(self, number: int) -> Banner:
        last = number == self.rulebook.rounds > 1
        return Banner(
            _("Final round") if last else _("Round {number}").format(number=number), colour=KICK_OFF
        )

    def showdown(self) -> Banner:
        return Banner(_("Showdown!"))

    def win(self, kit: Kit, rule: str, upset: bool) -> Banner:
        title = _("UPSET! {team} wins!") if upset else _("{team} wins!")
        return Banner(title.format(team=kit.name), self.named("rule", rule), UPSET if upset else WINNING, kit)

    def banners(self, kits: Sequence[Kit]) -> list[Banner]:
        """The ones that are likely to be needed, to paint ahead."""
        rules = [rule for rule, _handler in self.rulebook.at_showdown[:2]]
        wins = [self.win(kit, rule, rule != rules[0]) for kit in kits for rule in rules]
        return [self.kick_off(1), self.kick_off(self.rulebook.rounds), self.showdown(), *wins]

    def tip(self, view: CupView) -> Caption:
        """One of the rules, for the quiet moments. It changes once for each turn round the table."""
        if recap := self._recap(view):
            return Caption(recap, aside=True)
        if view.legal and view.due == "do" and (stakes := self._stakes(view)):
            return Caption(stakes, aside=True)
        if view.round == 1 and view.hand and not any(view.shown):
            return Caption(_("The crown marks the leader, counting the cards in your hand."), aside=True)
        if not self._tips:
            return Caption()
        lap = (view.round - 1) + view.turns // self.rulebook.players
        return self.rule(self._tips[lap % len(self._tips)].id)

    @property
    def reminders(self) -> list[Caption]:
        return [self.rule(rule.id) for rule in self._tips]

    def _stakes(self, view: CupView) -> str:
        """What the viewer's chips on the board come to, by who wins."""
        parts = [
            _("{points} if {team} wins").format(points=signed(points), team=self.named("team", team))
            if team
            else _("{points} otherwise").format(points=signed(points))
            for team, points in outcomes(view).items()
        ]
        return _("Your bets so far: {outcomes}").format(outcomes=" · ".join(parts)) if parts else ""

    def _recap(self, view: CupView) -> str:
        """How the last round ended, for a player who skipped its showdown."""
        if view.due != "hand_on" or view.round == 1:
            return ""
        ends = (
            event
            for event in reversed(self.events)
            if isinstance(event, RoundEnded) and event.round < view.round
        )
        last, before = next(ends), next(ends, None)
        if last.winner is None:
            return _("Last round had no winner.")
        words = _("{team} won the last round.").format(team=self.named("team", last.winner))
        if view.seat >= 0 and (gain := last.scores[view.seat] - (before.scores[view.seat] if before else 0)):
            words += " " + self.said_of(view.seat, signed(gain)).words
        return words

    def rule(self, id: str) -> Caption:
        return Caption(_in_full(self.rulebook.entry("rule", id)), aside=True)

    def steps(self, action: str, seat: int, words: str = "") -> Caption:
        steps = tuple(
            (step.kind, _wording(step)) for step in self.rulebook.steps(action) if step.kind not in _UNSEEN
        )
        return Caption(words, steps, seat)

    def action(self, view: CupView, offer: Offer) -> Caption:
        if offer.refusal:
            return Caption(self._why_not(offer), refusal=True)
        amount = first_stake(offer.steps)
        bets = [preview(view, team.id, amount) for team in view.teams] if amount else []
        if losses := sorted({bet.loss for bet in bets if bet}):
            words = _("If your team wins, you gain what its tag says. If not: {loss}.")
            return self.steps(offer.action, view.seat, words.format(loss=signed(losses[0])))
        if all(step.kind == "reveal" for step in offer.steps) and not (offer.steps and view.hand):
            return Caption(_("Nothing is staked, and you have no card to show."))
        if all(step.kind not in ("stake", "score", "if", "for") for step in offer.steps):
            return self.steps(offer.action, view.seat, _("Nothing is staked, so nothing can be lost."))
        return self.steps(offer.action, view.seat)

    def _why_not(self, offer: Offer) -> str:
        if offer.unmet and offer.unmet.kind == "stake":
            words = _("You are short of a {amount} chip. Chips come back after the round.")
            return words.format(amount=number(offer.unmet.amount or 0))
        return _("Not now. {why}").format(why=offer.unmet.words[language()] if offer.unmet else "")

    def bet(self, view: CupView, team: TeamView) -> Caption:
        name = self.named("team", team.id)
        if team.id == view.marker:
            words = _("{team} is blocked. Nobody may back it until the cone moves.")
            return Caption(words.format(team=name), refusal=True)
        bet = preview(view, team.id, view.stake or 0)
        if not bet:
            return self.team(view, team)
        gain = signed(bet.gain)
        if len(bet.if_won) > 1:
            parts = (f"{self.named(part.kind, part.source)} {signed(part.points)}" for part in bet.if_won)
            gain += f" ({', '.join(parts)})"
        words = _("If {team} wins: {gain}. If not: {loss}.").format(
            team=name, gain=gain, loss=signed(bet.loss)
        )
        return self.steps(str(view.action), view.seat, words)

    def card(self, view: CupView, team: str) -> Caption:
        name, seats = self.named("team", team), self.rulebook.players
        if view.due == "show":
            shown = view.shown[self.rulebook.order[team]] + 1
            return Caption(
                _("Show {team} to everyone. That makes {count} shown.").format(team=name, count=shown)
            )
        words = _("{team} goes in secret to {taker}. You get a card from {giver}.")
        taker, giver = (self.name((view.seat + step) % seats) for step in (1, -1))
        return Caption(f"{self._recap(view)}\n{words.format(team=name, taker=taker, giver=giver)}".strip())

    def team(self, view: CupView, team: TeamView, leads: bool = False) -> Caption:
        words = _(
            "{team}: {shown} shown, {held} in your hand, {unseen} unseen. Rank {rank}. Pays {pays} per 100."
        )
        words = words.format(**team._asdict(), team=self.named("team", team.id))
        notes = [rule.text(language()) for rule in self.rules_naming(team.id)[:1]]
        if not notes and view.passed == team.id:
            taker = self.name((view.seat + 1) % self.rulebook.players)
            notes = [_("{name} holds the one that you handed on.").format(name=taker)]
        if not notes and leads:
            notes = [_("It leads, counting the cards that are shown and your own.")]
        return Caption("\n".join([words, *notes]))

    def details(self, kind: str, id: str) -> str:
        """All that the rules say of a team or an action: as written, and as generated from its code."""
        entries = [self.rulebook.entry(kind, id), *(self.rules_naming(id) if kind == "team" else ())]
        texts = (
            words for each in entries for words in (each.text(language()), each.generated_text(language()))
        )
        return "\n\n".join(dict.fromkeys(filter(None, texts)))
