"""Why a move is good, in a sentence. What is only the coach's judgement "looks" so."""

from collections.abc import Generator

from game.moves import Move
from game.rice import merits
from game.rice.previews import Preview
from game.rice.things import ThingKind
from game.rice.view import RiceView
from scenes.names import number
from sprites.i18n import _, language

Clauses = Generator[None, None, list[str]]

_LONGEST_NAME = 40
_WORTH_TELLING = 3  # A gain at the end is told unless the move scores this many times as much at once.


def reason(view: RiceView, move: Move) -> Generator[None, None, str]:
    """Raises RuleStopped."""
    if move.verb == "keep":
        return _("{name} came out best as a scoring card in trial games.").format(
            name=_named(view, "card", move.subject)
        )
    seen = view.preview(move)
    if move.verb == "give":
        clauses = yield from _giving(view, move, seen)
    else:
        clauses = yield from (_planting if move.position else _not_planting)(view, move, seen)
    words = (_("{first}, and {second}.") if clauses[1:] else _("{words}.")).format(
        words=clauses[0], first=clauses[0], second=clauses[:2][-1]
    )
    if seen.rival:
        change = _("Your rival gains {points}.") if seen.rival > 0 else _("Your rival loses {points}.")
        words += " " * (language() == "en") + change.format(points=number(abs(seen.rival)))
    return words[0].upper() + words[1:]


def _named(view: RiceView, kind: str, id: str) -> str:
    return view.rulebook.entry(kind, id).name(language())[:_LONGEST_NAME]


def _noun(kind: ThingKind, count: int) -> str:
    return kind.noun.zh if language() == "zh" else kind.noun.one if count == 1 else kind.noun.many


def _at_once(seen: Preview) -> list[str]:
    """All that the move scores for the seat."""
    closings, points = seen.closings, number(seen.total)
    if not closings:
        words = _("scores {points} at once") if seen.total > 0 else _("costs {points} now")
        return [words.format(points=number(abs(seen.total)))] if seen.total else []
    alone = seen.total == sum(each.points for closing in closings for each in closing.points)
    if closings[1:]:
        words = (
            _("closes {count} paddies for {points}")
            if alone
            else _("closes {count} paddies, for {points} in all")
        )
    elif alone:
        words = _("closes a size {size} paddy for {points}")
    else:
        words = _("closes a size {size} paddy, for {points} in all")
    return [words.format(size=closings[0].paddy.size, count=len(closings), points=points)]


def _planting(view: RiceView, move: Move, seen: Preview) -> Clauses:
    clauses, then = _at_once(seen), merits.after(view, move, seen)
    if safe := merits.made_safe(view, then, seen):
        return [*clauses, _("keeps the {things} safe").format(things=_noun(*safe))]
    ending, gain = _ending(view, then, move.seat)
    # A paddy's own share of the final scoring is not news.
    if gain > len(seen.closings) and gain * _WORTH_TELLING > seen.total:
        clauses += ending
    if len(clauses) < 2 and (paddy := (yield from merits.set_up(view, then, move))) and paddy.size > 1:
        clauses.append(
            _("sets up a size {size} paddy that one more card could close").format(size=paddy.size)
        )
    if len(clauses) < 2:
        clauses += yield from _denying(view, move)
    if not clauses:
        return [_("scores nothing now, but looks best for the final score")]
    if seen.total < 0 and not clauses[1:]:
        return [
            _("costs {points} now, but looks best for the final score").format(points=number(-seen.total))
        ]
    return clauses


def _ending(view: RiceView, then: RiceView, seat: int) -> tuple[list[str], int]:
    """Of the rule whose part of the final scoring rises most."""
    change = merits.at_the_end(then, seat)
    change.subtract(merits.at_the_end(view, seat))
    for source, gain in change.most_common(1):
        if gain > 0:
            words = _("gains {points} under {rule} if the game ends like this")
            return [words.format(points=number(gain), rule=_named(view, *source))], gain
    return [], 0


def _denying(view: RiceView, move: Move) -> Clauses:
    if view.phase != "dry" or len(view.row) < 2:
        return []
    points = yield from merits.most_with(view, 1 - move.seat, move.subject)
    return [_("takes a card that could score {points} for your rival").format(points=number(points))] * bool(
        points
    )


def _not_planting(view: RiceView, move: Move, seen: Preview) -> Clauses:
    denying = yield from _denying(view, move)
    if move.verb == "discard":
        return [_("no card can be laid"), *(denying or [_("this looks the best one to lose")])]
    name = _named(view, "card", move.subject)
    gain = merits.at_the_end(merits.after(view, move, seen), move.seat)["card", move.subject]
    if gain > 0:
        words = _("adopts {name}, worth {points} if the game ends like this")
    else:
        words = _("adopts {name}, which looks worth more than any card laid")
    return [words.format(name=name, points=number(gain)), *denying]


def _giving(view: RiceView, move: Move, seen: Preview) -> Clauses:
    if points := (yield from merits.most_with(view, 1 - move.seat, move.subject)):
        words = _("keeps from your rival's next hand a card that would score {points} in their fields now")
    elif wanted := merits.wanted_by(view, 1 - move.seat, move.subject):
        words = _("keeps from your rival's next hand this card's {things}, which their {name} counts")
        said = words.format(things=_noun(*wanted[:2]), name=_named(view, "card", wanted[2]))
        return [*_at_once(seen), said]
    else:
        words = _("looks the best card to keep from your rival's next hand")
    return [*_at_once(seen), words.format(points=number(points))]
