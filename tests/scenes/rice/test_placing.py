import pytest
from pygame import Vector2

from game.moves import Move, Position
from game.outcome import total
from scenes.input.intents import DIRECTIONS, Intent
from scenes.names import signed
from scenes.rice import words
from tests.driver import Driver
from tests.game.tables import refusal
from tests.scenes.rice.playing import (
    best_move,
    drag,
    open_table,
    place_of_card,
    place_of_position,
    play_until,
)
from tests.scenes.turns import tap


@pytest.fixture
def game():
    with Driver((1280, 800), proofread=True) as driver:
        yield driver


@pytest.fixture
def table(game):
    """In the second round, with the card that scores most in hand."""
    table = open_table(game)
    play_until(game, table, lambda: table.view.row and table.view.due == "plant")
    game.settle()
    game.click(place_of_card(table, best_move(table).subject))
    game.settle()
    return table


def test_one_key_steps_through_every_legal_position_and_starts_with_one_that_scores(game, table):
    placing = table.top.placing
    legal = [move for move in table.view.legal if move.subject == placing.card]
    visited = []
    for _ in legal:
        game.press(Intent.NEXT)
        visited.append(placing.move)
    assert sorted(visited) == sorted(legal)
    assert table.view.preview(visited[0]).closings


def test_arrows_jump_between_legal_positions_in_their_direction(game, table):
    placing, moves = table.top.placing, 0
    for intent in (Intent.UP, Intent.LEFT, Intent.RIGHT, Intent.RIGHT, Intent.DOWN, Intent.LEFT):
        before = place_of_position(table, placing.position)
        game.press(intent)
        way = place_of_position(table, placing.position) - before
        assert placing.move in table.view.legal
        assert not way or way.dot(DIRECTIONS[intent]) > 0
        moves += bool(way)
    assert moves >= 4


def test_the_points_are_shown_by_rule_before_the_card_is_laid(game, table):
    game.press(Intent.NEXT)
    preview = table.view.preview(table.top.placing.move)
    rules = {table.named(part.kind, part.source) for closing in preview.closings for part in closing.points}
    assert {f"+{preview.total}", words.closes(len(preview.closings)), *rules} <= set(game.texts())


def test_a_star_has_its_points_and_turns_the_card_to_suit(game, table):
    move = best_move(table)
    best = table.view.preview(move).total
    game.hover(table.top.layout.rooms(True)[0].topleft)
    assert best and str(best) in game.texts()
    game.hover(place_of_position(table, move.position))
    assert table.view.preview(table.top.placing.move).total == best


def test_the_points_stay_on_a_card_that_is_laid_in_secret(game, table):
    game.press(Intent.NEXT)
    points = table.view.preview(table.top.placing.move).total
    game.press(Intent.CONFIRM)
    game.settle()
    assert table.view.due == "give" and f"+{points}" in game.texts()


def test_the_dry_season_shows_what_the_harvest_would_give(game, table):
    game.press(Intent.BACK)
    play_until(game, table, lambda: table.my_turn and table.view.phase == "dry")
    points = table.view.end_points(0)
    rules = {table.named(part.kind, part.source) for part in points}
    assert rules and {signed(total(points)), *rules} <= set(game.texts())


def test_a_refused_position_says_why_and_changes_nothing(game, table):
    placing, made, reasons = table.top.placing, len(table.match.steps), set()
    for x in range(-5, 6):
        for y in range(-3, 4):
            at = place_of_position(table, Position(x, y, 0))
            game.hover(at)
            reason = refusal(table.match.state, placing.move)
            assert placing.refusal == (words.refusal(reason) if reason else "")
            if reason and reason not in reasons and table.top.layout.rooms(True)[0].collidepoint(at):
                reasons.add(reason)
                game.click(at)
                assert words.refusal(reason) in game.texts()
                assert bool(placing.ghost.faults) == (reason == "paths_must_meet")
    assert reasons == {"overlap", "apart", "paths_must_meet"}
    assert len(table.match.steps) == made


def test_a_first_tap_only_previews(game, table):
    placing, made = table.top.placing, len(table.match.steps)
    far = max(placing.legal, key=lambda each: Vector2(each[:2]).distance_to(placing.position[:2]))
    tap(game, place_of_position(table, far))
    assert placing.position == far and len(table.match.steps) == made
    tap(game, place_of_position(table, far))
    assert table.match.steps[made].move == Move(0, "plant", placing.card, far)


def test_a_double_click_only_picks_a_card_up(game, table):
    card, made = table.top.placing.card, len(table.match.steps)
    game.press(Intent.BACK)
    game.settle()
    at = Vector2(place_of_card(table, card))
    game.click(at)
    position = table.top.placing.position
    game.wait(0.2)
    game.click(at + Vector2(1, 1))
    assert table.top.placing.position == position and len(table.match.steps) == made


def test_a_card_can_be_dragged_from_the_hand(game, table):
    card = table.top.placing.card
    game.press(Intent.BACK)
    game.settle()
    drag(game, place_of_card(table, card), table.top.layout.rooms(True)[0].center)
    assert table.top.placing.card == card


def test_the_wheel_zooms_and_a_drag_pans_but_never_loses_the_landscape(game, table):
    camera, middle = table.top.camera, Vector2(table.area.center)
    cell = camera.cell
    game.hover(middle)
    under = camera.to_cells(middle)
    game.wheel(2)
    game.settle()
    assert camera.cell > cell and camera.to_cells(middle).distance_to(under) < 0.05
    drag(game, middle, middle + Vector2(60, 0))
    assert camera.to_screen(under).x > middle.x + 40
    for _ in range(9):
        drag(game, middle, middle + Vector2(200, 0))
    assert table.area.collidepoint(camera.to_screen(table.top.farms[0].plot.bounds.midleft))


def test_the_rivals_landscape_is_one_press_or_click_away(game, table):
    made = len(table.match.steps)
    game.press(Intent.PEEK)
    assert table.top.shown == 1
    game.press(Intent.CONFIRM)
    assert table.top.shown == 0 and len(table.match.steps) == made
    game.click(table.top.layout.window.center)
    assert table.top.shown == 1


def test_the_card_stays_in_hand_over_a_look_at_the_log(game, table):
    game.press(Intent.NEXT)
    move = table.top.placing.move
    game.press(Intent.HELP, Intent.BACK, Intent.CONFIRM)
    assert table.match.steps[-1].move == move


def test_a_card_flips_to_its_scoring_side_and_its_generated_text(game, table):
    entry = table.match.rulebook.entry("card", table.top.placing.card)
    game.press(Intent.BACK, Intent.ROTATE)
    game.settle()
    assert entry.text("en") in game.texts()
    game.press(Intent.PEEK)
    game.settle()
    assert entry.generated_text("en") in game.texts()
