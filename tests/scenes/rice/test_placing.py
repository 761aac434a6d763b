from collections import Counter

import pygame
import pytest
from pygame import Vector2

from game.moves import Move, Position
from scenes.input.intents import DIRECTIONS, Intent
from scenes.names import signed
from scenes.rice import words
from scenes.rice.cursor import centre
from scenes.table.hint import Mark
from scenes.table.role import Role
from sprites import theme
from tests.driver import Driver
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


@pytest.mark.parametrize(("there", "back"), [(Intent.UP, Intent.DOWN), (Intent.LEFT, Intent.RIGHT)])
def test_an_arrow_moves_that_way_without_turning_and_the_opposite_comes_back(game, table, there, back):
    placing, moves = table.top.placing, 0
    for start in placing.legal:
        for first, second in ((there, back), (back, there)):
            placing.go(start)
            game.press(first)
            way = centre(placing.position) - centre(start)
            assert placing.position.turn == start.turn and placing.move in table.view.legal
            if way:
                moves += 1
                assert way.dot(DIRECTIONS[first]) >= abs(way.cross(DIRECTIONS[first]))
                game.press(second)
                assert placing.position == start
    assert moves > 10


def test_the_card_snaps_to_each_fit_and_never_turns_by_itself(game, table):
    placing, room, found = table.top.placing, table.top.layout.laying_rooms()[0], set()
    for turn in range(4):
        for x in range(round(room.left), round(room.right), 40):
            for y in range(round(room.top), round(room.bottom) - 30, 40):
                game.hover((x, y))
                assert placing.position.turn == turn
                found.add(placing.position)
        game.click(room.center, button=3)
    assert found >= set(placing.legal)


@pytest.mark.parametrize("presses", [False, True])
@pytest.mark.parametrize("size", [(640, 480), (1280, 720)], ids=str)
def test_the_card_is_in_sight_and_clear_of_the_words_at_every_fit(size, presses):
    with Driver(size, reduced_motion=True) as game:
        table = open_table(game)
        play_until(game, table, lambda: table.view.phase == "dry")
        card = best_move(table).subject
        game.click(place_of_card(table, card))
        if presses:
            game.press(Intent.BACK, Intent.CONFIRM)
        top = table.top
        for _ in top.placing.legal:
            game.press(Intent.NEXT)
            held = top.camera.rect_of(top.placing.ghost.rect)
            assert table.area.contains(held) and held.top > 34
            assert held.collidelist(top.layout.plates) < 0
            assert table.area.contains(top.camera.rect_of(top.farms[0].plot.bounds))


def test_turning_under_a_still_mouse_never_moves_the_camera(game, table):
    camera, at = table.top.camera, (table.area.centerx, 50)
    game.hover(at)
    game.wheel(1)
    game.settle()
    corner = camera.to_screen((0, 0))
    for _ in range(6):
        game.click(at, button=3)
        game.press(Intent.ROTATE)
        game.settle()
        assert camera.to_screen((0, 0)) == corner


def test_the_points_are_shown_by_rule_before_the_card_is_laid(game, table):
    game.press(Intent.NEXT)
    preview = table.view.preview(table.top.placing.move)
    rules = {table.named(part.kind, part.source) for closing in preview.closings for part in closing.points}
    assert {f"+{preview.total}", words.closes(len(preview.closings)), *rules} <= set(game.texts())
    assert "1 square + 1 house = size 2 → 2" in game.texts()


def test_a_click_on_a_star_turns_the_card_to_it_and_only_a_second_lays_it(game, table):
    placing, made = table.top.placing, len(table.match.steps)
    game.hover(table.top.layout.laying_rooms()[0].topleft)
    star = next(star for star in placing.stars if star.position.turn != placing.position.turn)
    assert placing.stars[0].points == table.view.preview(best_move(table)).total
    assert str(star.points) in game.texts()
    at = table.top.camera.to_screen(star.at)
    game.click(at)
    assert placing.position == star.position and len(table.match.steps) == made
    game.click(at)
    assert table.match.steps[made].move.position == star.position


def test_each_card_shows_its_best_and_the_setting_takes_the_aids_away(game, table):
    game.press(Intent.BACK)
    game.settle()
    view = table.view
    best = {card: view.best(card)[1] for card in (*view.available, *view.row)}
    assert table.top.survey.best == best and any(best.values())
    shown = Counter(game.texts())
    game.app.settings.aids = False
    game.step()
    assert shown - Counter(game.texts()) == Counter(str(points) for points in best.values() if points)
    game.press(Intent.CONFIRM)
    assert not table.top.placing.stars


def test_a_small_card_is_shown_large_under_the_mouse_and_by_arrows(game, table):
    game.press(Intent.BACK)
    game.settle()
    texts = {card: table.match.rulebook.entry("card", card).text("en") for card in table.view.row}
    for card, rect in table.top.small_cards:
        game.hover(rect.center)
        assert table.top.consulted == card
    game.hover(table.area.center)
    read, made = set(), len(table.match.steps)
    for intent in (Intent.UP, *[Intent.RIGHT] * 3):
        game.press(intent)
        read.update(game.texts())
    assert read >= set(texts.values())
    game.press(Intent.CONFIRM)
    assert not table.top.consulted and not table.top.placing and len(table.match.steps) == made


def test_a_hint_stays_marked_wherever_the_card_goes(game, table):
    game.press(Intent.HINT)
    game.until(lambda: table.hinted)
    hinted = table.hinted
    game.hover(table.top.layout.laying_rooms()[0].topleft)
    game.press(Intent.BACK)
    game.settle()
    assert table.top.guidance.moves == [hinted] and table.hint_words in game.texts()
    assert table.area.contains(table.place_of(hinted)) and not table.place_of(hinted).colliderect(
        table.hint_area
    )


def test_a_watched_table_marks_any_moves(game):
    table = open_table(game, ("easy", "easy"), role=Role.WATCH)
    match = table.match
    while match.state.phase != "dry":
        match.play(match.state.legal_moves(match.state.to_act[0])[0])
    played, *_, better = match.state.legal_moves(match.state.to_act[0])
    table.jump(match.state, 1 - played.seat)
    table.point_out([Mark(played, "Played", theme.CORAL), Mark(better, "Better", theme.LEAF)])
    game.step()
    game.settle()
    assert {"Played", "Better"} <= set(game.texts())
    assert all(table.area.contains(table.place_of(move)) for move in (played, better))


def test_the_points_stay_on_a_card_that_is_laid_in_secret(game, table):
    game.press(Intent.NEXT)
    points = table.view.preview(table.top.placing.move).total
    game.press(Intent.CONFIRM)
    game.settle()
    assert table.view.due == "give" and f"+{points}" in game.texts()


def test_the_dry_season_shows_what_the_harvest_would_give(game, table):
    game.press(Intent.BACK)
    play_until(game, table, lambda: table.my_turn and table.view.phase == "dry")
    for seat in (0, 1):
        points = table.view.end_points(seat)
        rules = {table.named(part.kind, part.source) for part in points}
        assert rules and {signed(sum(part.points for part in points)), *rules} <= set(game.texts())
    assert game.texts().count("If it ended now") == 2


def test_a_refused_position_says_why_and_changes_nothing(game, table):
    placing, made, reasons = table.top.placing, len(table.match.steps), set()
    for x in range(-5, 6):
        for y in range(-3, 4):
            at = place_of_position(table, Position(x, y, 0))
            game.hover(at)
            reason = table.view.refusal(placing.move)
            assert placing.refusal == (words.refusal(reason) if reason else "")
            if reason and reason not in reasons and table.top.layout.room(True).collidepoint(at):
                reasons.add(reason)
                game.click(at)
                assert words.refusal(reason) in game.texts()
                assert bool(placing.clashes) == (reason == "paths_must_meet")
    assert reasons == {"overlap", "apart", "paths_must_meet"}
    assert len(table.match.steps) == made


def test_a_first_tap_only_previews(game, table):
    placing, made = table.top.placing, len(table.match.steps)
    ready = (each for each in placing.legal if each.turn == placing.position.turn)
    far = max(ready, key=lambda each: Vector2(each[:2]).distance_to(placing.position[:2]))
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
    drag(game, place_of_card(table, card), table.top.layout.room(True).topleft)
    assert table.top.placing.card == card


def test_a_card_that_the_mouse_drops_on_a_fit_is_laid(game, table):
    card = table.top.placing.card
    fit = min((each for each in table.top.placing.legal if each.turn == 0), key=lambda each: each.y)
    at = place_of_position(table, fit)
    game.press(Intent.BACK)
    game.settle()
    start = place_of_card(table, card)
    game.hover(start)
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.app.canvas.pixels(start), button=pygame.BUTTON_LEFT)
    game.hover(table.area.center)
    game.settle()
    game.hover(at)
    game.post(pygame.MOUSEBUTTONUP, pos=game.app.canvas.pixels(at), button=pygame.BUTTON_LEFT)
    assert table.match.steps[-1].move == Move(0, "plant", card, fit)


def test_a_finger_turns_the_card_by_the_button_at_its_corner(game, table):
    tap(game, table.top.layout.room(True).topleft)
    game.settle()
    tap(game, table.top.turn_button)
    assert table.top.placing.position.turn == 1 and not table.top.placing.refusal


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
