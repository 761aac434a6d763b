"""A hint's sentence, held against what the move then does."""

import re
from random import Random

import pytest

from game.bots.cup.chances import chances
from game.moves import Move
from game.rice.events import PaddyClosed
from scenes.cup import reasons as cup
from scenes.cup.words import Wording
from scenes.games import players_of
from scenes.rice import reasons as rice
from sprites import i18n
from tests.storage.playing import new_match, play_on


def said(match, view, move):
    if match.rulebook.game == "rice":
        thought = rice.reason(view, move)
    else:
        thought = cup.reason(Wording(match, players_of(match), ()), view, move)
    try:
        while True:
            next(thought)
    except StopIteration as done:
        return done.value


def test_what_is_said_of_a_pick_is_what_happens():
    sentences = set()
    for seed in range(4):
        match = play_on(new_match("rice", seed, ("festival", "monsoon") * (seed % 2)), 18, seed)
        before = match.state
        (seat,) = before.to_act
        view = before.view(seat)
        for move in [move for move in view.legal if view.preview(move).closings][:12]:
            words, (after, events) = said(match, view, move), before.play(move)
            closed = [event.paddy for event in events if isinstance(event, PaddyClosed)]
            what = f"a size {closed[0].size} paddy" if len(closed) == 1 else f"{len(closed)} paddies"
            gain = after.scores[seat] - before.scores[seat]
            assert re.match(f"Closes {what},? for {gain}\\b".replace("-", "−"), words)
            if "keeps the buffalo safe" in words:
                assert any(paddy.holds("B") for paddy in closed)
            if threat := re.search(r"could score (\d+) for your rival", words):
                instead = next(other for other in view.legal if other.subject != move.subject)
                then = before.play(instead)[0].view(1 - seat)
                assert then.best(move.subject)[1] == int(threat[1])
            sentences.add(re.sub(r"\d+", "N", words))
    assert "Closes a size N paddy for N, and keeps the buffalo safe." in sentences


def test_a_bet_is_priced_as_the_aid_prices_it():
    match = play_on(new_match("cup", 2), 4)
    match.play(Move(0, "do", "bet_2000"))
    view = match.state.view(0)
    for team, (wins, needs, _against) in chances(view).items():
        words = said(match, view, Move(0, "on", team))
        assert f"about {wins:.0%}" in words and ("no edge" in words) == (round(wins, 2) <= round(needs, 2))


@pytest.mark.parametrize(
    ("game", "mods", "verbs"),
    [
        ("rice", ("festival",), {"keep", "plant", "give", "adopt"}),
        ("cup", ("bookmaker", "knockout"), {"hand_on", "do", "on", "show", "discard", "choose"}),
    ],
)
def test_every_kind_of_move_has_a_sentence_that_no_secret_changes(game, mods, verbs):
    told = set()
    for seed in range(40):
        match = play_on(new_match(game, seed, mods), 120, seed)
        for made, step in enumerate(match.steps):
            view = match.state_at(made).view(step.move.seat)
            for move in {move.verb: move for move in view.legal if move.verb not in told}.values():
                told.add(move.verb)
                twin = view.sample(Random(1)).view(move.seat)
                for language, pattern in ("en", r"[A-Z][^{}]+\."), ("zh", r"[^A-Za-z{}]+。"):
                    i18n.set_language(language)
                    words = said(match, view, move)
                    assert re.fullmatch(pattern, words) and words == said(match, twin, move)
        if told >= verbs:
            break
    assert told >= verbs
