"""The verbs of bets, points and turns. One that gives True pauses its action for a choice."""

from collections.abc import Sequence

from game.cup import events
from game.cup.dealer import Dealer
from game.cup.pieces import Bet, Choice
from game.cup.table import Line, Locals
from game.events import CounterSet, Scored
from game.turns import in_range, replaced
from rules import limits
from rules.vocabulary import Flow, Type

_A_STEP = 16  # Items of a tuple that are copied in the time of one step of the rules.


def ask_team(dealer: Dealer, amount: int) -> bool | Flow:
    table = dealer.table
    if table.line and not table.open_teams:
        dealer.events.append(events.ActionCutShort(dealer.seat, "no_open_team"))
        return Flow.END
    table.due, table.to_act, dealer.question = "on", (dealer.seat,), amount
    return True


def choose(dealer: Dealer, type: Type, values: Sequence[int], name: str = "") -> None:
    if not values:
        dealer.events.append(events.ActionCutShort(dealer.seat, "nothing_to_choose"))
        return
    teams, kind = dealer.rulebook.teams, type.name
    words = [teams[value].id if kind == "team" else str(value + (kind != "number")) for value in values]
    dealer.question = Choice(name, kind, dict(zip(words, values, strict=True)))
    dealer.table.due, dealer.table.to_act = "choose", (dealer.seat,)


def stake_on(dealer: Dealer, amount: int, team: int) -> None:
    place(dealer, dealer.rulebook.teams[team].id, amount, amount)


def wager(dealer: Dealer, amount: int, team: int) -> None:
    if amount > 0:
        dealer.pay(len(dealer.table.placed) // _A_STEP)
        place(dealer, dealer.rulebook.teams[team].id, amount, None)


def place(dealer: Dealer, team: str, amount: int, chip: int | None) -> None:
    table, seat = dealer.table, dealer.seat
    # Twice as quick as calling Bet.
    bet = tuple.__new__(Bet, (seat, team, amount, len(table.placed) + 1, chip, dealer.entry.id, table.turn))
    table.placed += (bet,)
    if chip:
        chips, own = list(table.chips), list(table.chips[seat])
        own.remove(chip)
        chips[seat] = tuple(own)
        table.chips = tuple(chips)
    dealer.events.append(events.ChipStaked(bet))


def reach_terms(dealer: Dealer, names: Locals) -> None:
    """From here on the action's own `at bet_settled` counts, with the names that it has now."""
    dealer.table.terms += ((dealer.table.turn, names),)


def withdraw(dealer: Dealer, index: int) -> None:
    table, bet = dealer.table, dealer.table.placed[index]
    if bet.order not in table.withdrawn:
        dealer.pay(len(table.withdrawn) // _A_STEP)
        table.withdrawn |= {bet.order}
        dealer.events.append(events.BetWithdrawn(bet, dealer.source))


def move_bet(dealer: Dealer, index: int, team: int) -> None:
    _change_bet(dealer, dealer.table.placed[index]._replace(team=dealer.rulebook.teams[team].id))


def resize_bet(dealer: Dealer, index: int, amount: int) -> None:
    _change_bet(dealer, dealer.table.placed[index]._replace(amount=max(0, amount)))


def _change_bet(dealer: Dealer, bet: Bet) -> None:
    table, before = dealer.table, dealer.table.placed[bet.order - 1]
    if bet != before:
        dealer.pay(len(table.placed) // _A_STEP)
        table.placed = replaced(table.placed, bet.order - 1, bet)
        if bet.order not in table.withdrawn:
            dealer.events.append(events.BetChanged(before, bet, dealer.source))


def set_pays(dealer: Dealer, team: int, value: int) -> None:
    dealer.table.pays = _change_team(dealer, dealer.table.pays, "pays", team, value)


def set_rank(dealer: Dealer, team: int, value: int) -> None:
    dealer.table.ranks = _change_team(dealer, dealer.table.ranks, "rank", team, value)


def _change_team(
    dealer: Dealer, values: tuple[int, ...], field: str, team: int, value: int
) -> tuple[int, ...]:
    if values[team] == value:
        return values
    dealer.pay(len(values) // _A_STEP)
    id = dealer.rulebook.teams[team].id
    dealer.events.append(events.TeamChanged(id, field, values[team], value, dealer.source))
    return replaced(values, team, value)


def set_counter(dealer: Dealer, id: str, owner: int, value: int) -> None:
    table, values, of = dealer.table, dealer.table.counters[id], dealer.rulebook.counters[id].of
    if values[owner] != value:
        dealer.pay((len(values) + len(table.counters)) // _A_STEP)
        table.counters = {**table.counters, id: replaced(values, owner, value)}
        whose = dealer.rulebook.teams[owner].id if of == "team" else owner if of == "player" else None
        dealer.events.append(CounterSet(id, whose, values[owner], value, *dealer.source))


def ban(dealer: Dealer, index: int | None) -> None:
    table = dealer.table
    if index is not None:
        team = dealer.rulebook.teams[index].id
    elif table.withdrawn:
        dealer.pay(len(table.placed))
        team = bets[-1].team if (bets := table.bets) else ""
    else:
        team = table.placed[-1].team if table.placed else ""
    if team and team != table.marker:
        table.marker = team
        dealer.events.append(events.MarkerMoved(team))


def unban(dealer: Dealer, _: None) -> None:
    if dealer.table.marker:
        dealer.table.marker = None
        dealer.events.append(events.MarkerLifted())


def score_now(dealer: Dealer, points: int, seat: int | None = None) -> None:
    table, seat = dealer.table, dealer.seat if seat is None else seat
    if points:
        table.scores = replaced(table.scores, seat, table.scores[seat] + points)
        if not in_range(table.scores[seat]):
            raise dealer.entry.overflow()
        dealer.events.append(Scored(seat, points, *dealer.source))


def score_chip(dealer: Dealer, points: int) -> None:
    dealer.points += points


def score_later(dealer: Dealer, points: int, seat: int) -> None:
    """Once all bets are settled."""
    if points:
        entry, owed = dealer.entry, dealer.owed
        owed[seat] += points
        if abs(owed[seat]) > limits.NUMBER:
            raise entry.overflow()
        dealer.events.append(
            events.ChipScored(seat, points, entry.kind, entry.id, dealer.table.placed[dealer.bet])
        )


def forbid(dealer: Dealer, team: int) -> None:
    _line(dealer).teams[dealer.rulebook.teams[team].id] = dealer.source


def allow(dealer: Dealer, team: int) -> None:
    _line(dealer).teams[dealer.rulebook.teams[team].id] = None


def withhold(dealer: Dealer, action: int) -> None:
    _line(dealer).withheld[dealer.rulebook.action_ids[action]] = dealer.source


def skip(dealer: Dealer, _: None) -> None:
    _line(dealer).skipped = dealer.source


def _line(dealer: Dealer) -> Line:
    assert dealer.table.line, "each `turn_start` begins a new one"
    return dealer.table.line


def close(dealer: Dealer, _: None) -> None:
    dealer.closing = True


def win(dealer: Dealer, team: int) -> None:
    dealer.named = team
