"""The end of a round: who is called the winner, the summary that waits, and what a loss is called."""

import pytest

from scenes.input.intents import Intent
from scenes.table.results import Results
from tests.driver import Driver
from tests.scenes.cup.playing import backing, by_keyboard, open_table, play_to_the_end
from tests.scenes.cup.test_games import FIXED
from tests.scenes.turns import await_turn

PAIR = ("human", "easy")
SURPRISE = (
    f'{FIXED}\nrule surprise {{ name "Surprise"\n text "Spain steals it."\n at showdown {{ win spain }} }}'
)
# Only Germany and Spain have cards, and all of them end up shown.
LEVEL = "set hand_size = 6\n" + "".join(
    f"change team {team} {{ cards 0 }}\n" for team in ("portugal", "argentina", "italy", "netherlands")
)


@pytest.fixture
def game():
    with Driver(proofread=True, speed=3) as driver:
        yield driver


def to_the_summary(game, table, choose, each_frame=lambda: None):
    while not table.animator.held:
        if table.my_turn:
            by_keyboard(game, table, choose(table))
        game.step(0.1)
        each_frame()
    game.settle()


@pytest.mark.parametrize("rounds", [1, 2])
def test_the_log_at_a_summary_ends_with_that_round_and_has_its_scores(rounds):
    with Driver((1280, 800), proofread=True, speed=3) as game:
        table = open_table(game, PAIR, mod=f"{FIXED}\nset rounds = {rounds}")
        to_the_summary(game, table, backing("bet_4000", "germany"))
        game.press(Intent.HELP)
        texts = set(game.texts())
        assert {"Round 1: Germany won", "6,000"} <= texts and "Round 2" not in texts
        if rounds == 2:
            game.press(Intent.BACK)
            await_turn(game, table)
            game.press(Intent.HELP)
            assert "Round 2" in game.texts()


def test_a_team_that_is_overtaken_only_ever_leads(game):
    table, headlines, champions = open_table(game, PAIR, mod=SURPRISE), [], set()

    def watch():
        banner = table.board.effects.banner
        headlines.extend([table.board.headline.words, banner.title if banner else ""])
        champions.update(stall.kit.name for stall in table.board.stalls if stall.champion)

    to_the_summary(game, table, backing(), watch)
    told = [words for words in dict.fromkeys(headlines) if "lead" in words or "wins" in words]
    assert told == ["Germany leads…", "Spain wins!", "UPSET! Spain wins!"]
    assert champions == {"Spain"}


def test_a_player_who_skips_still_reads_the_reversal_and_the_game_waits(game):
    table = open_table(game, PAIR, mod=SURPRISE)

    def tap_through_the_showdown():
        if table.match.state.round == 2:
            game.press(Intent.CONFIRM)

    to_the_summary(game, table, backing("bet_2000", "germany"), tap_through_the_showdown)
    for _ in range(10):
        game.press(Intent.CONFIRM)
    made = len(table.match.steps)
    game.wait(30, dt=0.5)
    texts = game.texts()
    assert {"Round 1: Spain won", "2,000 on Germany", "lost", "−2,000"} <= set(texts)
    assert "Germany led, but Spain takes the round. Surprise: Spain steals it." in texts
    assert (len(table.match.steps), table.busy) == (made, False)
    game.press(Intent.CONFIRM)
    game.until(lambda: table.my_turn)
    assert (table.summary, table.board.round) == (None, 2)


def test_the_summary_names_the_tie_break_and_adds_up(game):
    table = open_table(game, PAIR, mod=LEVEL)
    to_the_summary(game, table, backing("bet_2000", "germany"))
    texts, end = game.texts(), table.summary.end
    assert any(t.startswith("Germany and Spain have 6 each. Tie-break: rank 2 beats rank 3.") for t in texts)
    assert {"won at ×1.5", "+3,000"} <= set(texts)
    assert [end.gain(seat) for seat in (0, 1)] == list(table.match.state.scores)


def test_the_summary_outlasts_the_log_and_leads_to_the_results_by_a_click(game):
    table = open_table(game, PAIR, mod=f"{FIXED}\nset rounds = 1")
    to_the_summary(game, table, backing("bet_2000", "spain"))
    game.press(Intent.HELP, Intent.BACK)
    game.settle()
    assert {"Round 1: Germany won", "Results"} <= set(game.texts())
    assert [seat.score.value for seat in table.board.seats] == list(table.match.state.scores)
    game.click((320, 200))
    game.until(lambda: isinstance(game.scene, Results), seconds=2)


def test_no_loss_is_called_a_payout(game):
    table, captions = open_table(game, ("human", "human"), mod=f"{FIXED}\nset rounds = 1"), set()
    never_germany = backing("bet_2000", "spain", "italy")
    game.app.on_moment = lambda name: captions.add(table.board.caption.words * (name == "payout"))
    play_to_the_end(game, table, choose=never_germany)
    game.settle()
    assert "Lost bet" in game.texts()
    assert any("loses its value" in words for words in captions)
    assert [words for words in (*game.texts(), *captions) if "Payout" in words] == []
