"""What there is to know of a team or an action, for the caption and for Details."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.cup.view import CupView, TeamView
from game.protocols import Entry
from scenes.cup.words import Wording, sentences
from sprites.cup.lettering import odds
from sprites.cup.signs import Caption
from sprites.i18n import _, language

_MOST_BETS = 2  # In a caption. Details has them all.


def about_team(wording: Wording, view: CupView, team: TeamView, chance: str, leads: bool) -> Caption:
    special = (
        bet for bet in view.bets if bet.team == team.id and bet.action and wording.is_special(bet.action)
    )
    notes = [_("{words}.").format(words=wording.whose(bet)) for bet in islice(special, _MOST_BETS)]
    notes += [*_memories(wording, view, team.id), chance]
    notes += [rule.text(language()) for rule in wording.rules_naming(team.id, view.twists)[:1]]
    if leads and not any(notes):
        notes = [_("It leads, counting every card that you know of.")]
    return Caption("\n".join(filter(None, (_figures(wording, team), sentences(*notes)))))


def _figures(wording: Wording, team: TeamView) -> str:
    words = _("{team}: {shown} shown, {held} in your hand, {unseen} unseen. Rank {rank}. Pays {odds} to 1.")
    return words.format(**team._asdict(), team=wording.named("team", team.id), odds=odds(team.pays)[1:])


def _memories(wording: Wording, view: CupView, team: str) -> Iterator[str]:
    for memory in view.remembered:
        if memory.team != team:
            continue
        if memory.holder is None:
            yield _("One is on top of the pile.")
        elif memory.where != "held":
            words = (
                _("{name} may have discarded one.")
                if memory.where == "maybe"
                else _("{name} has discarded one.")
            )
            yield words.format(name=wording.name(memory.holder))
        else:
            words = (
                _("{name} holds the one that you handed on.")
                if memory.how == "handed"
                else _("{name} holds the one that you saw.")
            )
            yield words.format(name=wording.name(memory.holder))


def details(wording: Wording, view: CupView, kind: str, id: str) -> str:
    """All there is to know of a team or an action, with its rules as written and as generated."""
    entries: Sequence[Entry] = [wording.rulebook.entry(kind, id)]
    facts: list[str] = []
    if kind == "team":
        entries = wording.rules_naming(id, view.twists)
        facts = [_figures(wording, view.teams[wording.rulebook.order[id]]), *_memories(wording, view, id)]
        facts += [wording.whose(bet) for bet in view.bets if bet.team == id]
    texts = (words for each in entries for words in (each.text(language()), each.generated_text(language())))
    return "\n\n".join(dict.fromkeys(filter(None, ("\n".join(facts), *texts))))
