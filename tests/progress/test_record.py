from game import bots, tally
from game.progress import record
from game.progress.keeping import keep
from game.rice.events import Adopted, Kept
from game.storage.home import Home
from scenes import destinations as to
from scenes.games import players_of
from scenes.input.intents import Intent
from tests.progress.playing import choose, opened, play
from tests.storage.playing import new_match, play_on


def test_a_hint_marks_a_game_across_a_restart_and_ranks_it_last():
    with opened(names=["Alexa"], effort=1) as game:
        game.open(to.Table(new_match("rice", 3)))
        game.until(lambda: game.scene.my_turn)
        game.press(Intent.HINT)
        game.until(lambda: game.scene.hinted)
    with opened() as game:
        choose(game, "Continue")
        aided = play(game, lambda table: bots.choose("easy", table.view, 1))
        choose(game, "Leave")
        home = game.app.home
        matches = (play_on(new_match("rice", seed)) for seed in range(10, 99))
        plain = next(match for match in matches if 0 <= match.state.scores[0] < aided.state.scores[0])
        keep(home, plain), home.scores.add(plain, 0, "LOW")
        choose(game, "Scores")
        rows = [text for text in game.texts() if " vs " in text]
        assert rows == [f"1. LOW vs {players_of(plain)[1].name}", f"2. ALE vs {players_of(aided)[1].name}"]
        assert "With hint" in game.texts()
    best = record.best(Home().progress.games("rice"))
    assert [(each.seed, each.aids) for each in best] == [(plain.seed, ()), (3, ("hint",))]
    assert [entry.aids for entry in Home().scores.table(plain.rulebook)] == [(), ("hint",)]


def test_a_deal_that_has_been_played_out_is_a_retry_however_it_is_reached():
    home = Home()
    keep(home, play_on(new_match("rice", 3)))
    again, other = new_match("rice", 3), new_match("rice", 4)
    keep(home, again), keep(home, other)
    assert (again.aids, other.aids) == ({"retry"}, set())


def test_cards_are_those_that_the_person_held_with_their_own_points():
    home = Home()
    match = play_on(new_match("rice", 2, ["festival"], ["easy", "human"]))
    keep(home, match), keep(home, play_on(new_match("cup")))
    events = [event for step in match.steps for event in step.events]
    held = [event.card for event in events if isinstance(event, Kept | Adopted) and event.seat == 1]
    points = {
        id: sum(e.points for e in tally.log(match.steps) if (e.seat, e.source) == (1, id)) for id in held
    }
    results = record.by_card(home.progress.games("rice"))
    assert held and {each.card.id: each.points for each in results} == points
    assert {each.wins for each in results} == {1 in match.winners}
    assert record.by_card(home.progress.games("cup")) == []


def test_each_opponent_is_beaten_or_not_by_themselves():
    with opened() as game:
        matches = (play_on(new_match("cup", seed), seed=seed) for seed in range(99))
        match = next(each for each in matches if sorted(each.state.scores)[2] == each.state.scores[0])
        keep(game.app.home, match)
        choose(game, "Scores")
        game.press(Intent.RIGHT)
        shown = {row.name: row.figure for row in game.scene.focus.columns[0].rows[1:]}
        assert shown == {
            player.name: "Won 0 · Lost 1" if seat in match.winners else "Won 1 · Lost 0"
            for seat, player in enumerate(players_of(match))
            if seat
        }
