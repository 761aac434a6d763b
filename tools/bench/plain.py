"""The base scoring rules in plain Python: a yardstick for the interpreter, and never part of a game."""

from collections import Counter
from collections.abc import Callable

from game.cup.dealer import Dealer
from game.rice.scoring import Scorer
from game.rice.things import MASK, SHIFT

H, F, B = (SHIFT[letter] for letter in "HFB")


def _open(scorer: Scorer) -> int:
    return (mine := scorer.landscapes[scorer.seat]).anywhere - mine.closed


def _sets(tally: int) -> int:
    return min(tally >> H & MASK, tally >> F & MASK, tally >> B & MASK)


def _surveyor(scorer: Scorer) -> int:
    sizes = Counter([paddy.size for paddy in scorer.landscapes[scorer.seat].paddies])
    return sum([3 * (count // 3) for count in sizes.values()])


def _good_neighbour(scorer: Scorer) -> int:
    mine = scorer.landscapes[scorer.seat]
    return sum([any(other.tally >> H & MASK for other in mine.neighbours(paddy)) for paddy in mine.paddies])


def _early_riser(scorer: Scorer) -> int:
    lead = len(scorer.landscapes[scorer.seat].paddies) - len(scorer.landscapes[1 - scorer.seat].paddies)
    return 2 + (0 if lead < 1 else 7 if lead > 2 else 2 * lead)


RICE: dict[str, Callable[[Scorer], int]] = {
    "paddy_size": lambda s: (0, 1, 2, 4, 7)[s.paddy.size] if s.paddy.size < 5 else 10,
    "farmers": lambda s: (0, 1, 3, 5)[farmers] if (farmers := s.paddy.tally >> F & MASK) < 4 else 8,
    "buffalo": lambda s: 2 * (s.paddy.tally >> B & MASK),
    "harvest": lambda s: len(s.landscapes[s.seat].paddies),
    "loose_buffalo": lambda s: -(_open(s) >> B & MASK),
    "more_farmers": lambda s: s.landscapes[s.seat].anywhere >> F & MASK,
    "field_hands": lambda s: 2 * (_open(s) >> F & MASK),
    "dry_wind": lambda s: 2 if s.season == "dry" else 0,
    "quiet_water": lambda s: 0 if s.paddy.tally else s.scored,
    "surveyor": _surveyor,
    "village_head": lambda s: 4 * (s.landscapes[s.seat].count("F") > s.landscapes[1 - s.seat].count("F")),
    "homestead": lambda s: 3 * _sets(s.landscapes[s.seat].anywhere),
    "full_granary": lambda s: 5 * _sets(s.landscapes[s.seat].closed),
    "good_neighbour": _good_neighbour,
    "terraces": lambda s: closed if (closed := len(s.landscapes[s.seat].paddies)) >= 6 else 0,
    "herder": lambda s: 2 * (_open(s) >> B & MASK),
    "storyteller": lambda s: 2,
    "early_riser": _early_riser,
    "seedbed": lambda s: 2 if len(s.paddy.squares) == 1 else 0,
    "ploughman": lambda s: (
        4 * (t >> B & MASK) if (t := s.paddy.tally) >> F & MASK and not t >> H & MASK else 0
    ),
    "ox_shed": lambda s: 2 * min((things := s.landscapes[s.seat].anywhere) >> H & MASK, things >> B & MASK),
    "host": lambda s: ((mine := s.landscapes[s.seat]).closed >> H & MASK) * (mine.count("F") // 2),
    "ox_friend": lambda s: t >> B & MASK if (t := s.paddy.tally) >> F & MASK else 0,
    "blessing": lambda s: 5,
}


def _most_cards(dealer: Dealer) -> int:
    shown, teams = dealer.table.shown, dealer.rulebook.teams
    most = max(shown)
    dealer.named = min([(teams[team].rank, team) for team, cards in enumerate(shown) if cards == most])[1]
    return 0


def _upset(dealer: Dealer) -> int:
    if dealer.table.shown[italy := dealer.rulebook.order["italy"]] >= 3:
        dealer.named = italy
    return 0


def _payout(dealer: Dealer) -> int:
    bet, winner = dealer.table.placed[dealer.bet], dealer.rulebook.order[dealer.table.winner or ""]
    return bet.amount * dealer.table.pays[winner] // 100 if bet.team == dealer.table.winner else -bet.amount


CUP: dict[str, Callable[[Dealer], int]] = {"most_cards": _most_cards, "upset": _upset, "payout": _payout}
