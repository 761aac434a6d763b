"""How to play cup, in pictures. The teams, chips and rules are those in force."""

from collections.abc import Sequence
from functools import partial

from game.cup.rulebook import CupRulebook
from scenes.cup.kits import kit_of
from scenes.table.logbook import Topic
from sprites.cup import diagrams
from sprites.i18n import _, language


def topics(rulebook: CupRulebook) -> list[Topic]:
    kits = [kit_of(rulebook, team, ()) for team in rulebook.teams[:3]]
    rules = [entry for entry in rulebook.entries if entry.kind == "rule"]
    words = {word for action in rulebook.actions.values() for word in action.entry.mentions}

    def said_by(word: str) -> str:
        return "\n".join(rule.text(language()) for rule in rules if word in rule.mentions)

    dealt = _(
        "Each card counts for its team. Everyone is dealt {count} and hands one on to the next seat in"
        " secret, so you know your own cards and one of your neighbour's."
    )
    turns = _(
        "In turn, each player takes one action. Most stake a chip on a team, and many show a card from the"
        " hand or the pile. Each chip can be staked once in a round."
    )
    cone = _(
        "A bet moves the cone to the team just backed. Nobody may back that team until the cone moves on."
    )
    ending = _("Chips then come back, and the next seat starts. The highest score after round {rounds} wins.")
    found: Sequence[tuple[str, str, diagrams.Painter]] = (
        (_("Hand on"), dealt.format(count=rulebook.hand_size), diagrams.handing_on),
        (_("Bet or pass"), turns, partial(diagrams.betting, chips=rulebook.chips)),
        (_("The cone"), cone * ("ban" in words), diagrams.blocking),
        (_("Betting closes"), said_by("close"), diagrams.closing),
        (
            _("Showdown"),
            " ".join((_("All hands are shown."), said_by("showdown"))),
            diagrams.showdown,
        ),
        (
            _("Settling"),
            "\n".join((said_by("bet_settled"), ending.format(rounds=rulebook.rounds))).strip(),
            diagrams.settling,
        ),
    )
    return [Topic(title, text, partial(paint, kits=kits)) for title, text, paint in found if text]
