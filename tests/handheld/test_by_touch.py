"""Fingers as SDL reports them, with its imitation of a mouse. Each table's own tests play a whole game."""

import pygame
import pytest
from pygame import Vector2

from scenes.input.intents import Device, Intent
from tests.driver import Driver
from tests.handheld.handheld import VETERAN
from tests.scenes.cup.playing import place_of
from tests.scenes.rice.playing import (
    open_table,
    place_of_card,
    place_of_position,
    play_until,
)

_AS_MOUSE = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}


class TouchScreen(Driver):
    def finger(self, kind, at, finger=0):
        canvas = self.app.canvas
        pygame.event.post(pygame.Event(_AS_MOUSE[kind], pos=canvas.pixels(at), button=1, touch=True))
        self.post(kind, touch_id=1, finger_id=finger, x=at[0] / canvas.width, y=at[1] / canvas.height)

    def drag(self, *places):
        self.finger(pygame.FINGERDOWN, places[0])
        for place in places[1:]:
            self.finger(pygame.FINGERMOTION, place)
        self.finger(pygame.FINGERUP, places[-1])

    def tap(self, at):
        """No finger keeps quite still."""
        self.drag(at, Vector2(at) + Vector2(1, 1))

    def tap_on(self, label):
        self.tap(self.widget(label).rect.center)

    def tap_bar(self, intent):
        self.tap(self.app.bar.place_of(intent, self.app.canvas, self.scene).center)


@pytest.fixture
def screen():
    with TouchScreen((1280, 800), **VETERAN) as screen:
        yield screen


def by_finger(screen, table, move):
    screen.settle()
    made = len(table.match.steps)
    screen.tap(place_of_card(table, move.subject))
    if move.position:
        screen.settle()
        placing = table.top.placing
        for _ in range(3):
            if placing.position.turn != move.position.turn:
                screen.tap_bar(Intent.ROTATE)
        screen.settle()
        screen.drag(*(place_of_position(table, each) for each in (placing.position, move.position)))
        assert len(table.match.steps) == made
        screen.tap(place_of_position(table, move.position))
    else:
        assert len(table.match.steps) == made
        if move.verb == "adopt":
            screen.tap_bar(Intent.ROTATE)
        screen.tap_bar(Intent.CONFIRM)


def test_a_rice_card_is_dragged_into_place_and_laid_by_one_more_tap(screen):
    table = open_table(screen)
    play_until(screen, table, lambda: len(table.view.landscapes[0].cards) == 3, by_finger)
    assert screen.app.controls.device is Device.TOUCH


def test_the_first_tap_on_a_cup_card_only_previews_it(screen):
    screen.tap(screen.scene.focus.widgets[1].rect.center)
    screen.scene.seed = 3
    screen.tap_on("Start")
    table = screen.scene
    screen.until(lambda: table.my_turn)
    move = table.view.legal[-1]
    for moves in ([], [move]):
        screen.settle()
        screen.tap(place_of(table, move.subject))
        assert [step.move for step in table.match.steps[:1]] == moves


def test_a_pinch_zooms_and_lays_nothing(screen):
    table = open_table(screen)
    play_until(screen, table, lambda: table.view.phase != "keep", by_finger)
    screen.settle()
    camera, made = table.top.camera, len(table.match.steps)
    cell = camera.to_screen((1, 0)).distance_to(camera.to_screen((0, 0)))
    screen.finger(pygame.FINGERDOWN, (400, 200))
    screen.finger(pygame.FINGERDOWN, (500, 200), finger=1)
    screen.finger(pygame.FINGERMOTION, (470, 200), finger=1)
    screen.finger(pygame.FINGERUP, (470, 200), finger=1)
    screen.finger(pygame.FINGERUP, (400, 200))
    screen.wait(2)
    assert camera.to_screen((1, 0)).distance_to(camera.to_screen((0, 0))) == pytest.approx(
        cell * 0.7, rel=0.1
    )
    assert len(table.match.steps) == made


def test_a_drag_scrolls_a_list_without_changing_a_setting():
    with TouchScreen() as screen:
        screen.tap_on("Settings")
        before, start = dict(vars(screen.app.settings)), Vector2(screen.widget("Reduced motion").rect.center)
        screen.drag(start, start - Vector2(0, 20), start - Vector2(0, 240))
        assert vars(screen.app.settings) == before
        screen.tap_on("Gamepad")
        assert screen.scene.title == "Gamepad"
        screen.tap_bar(Intent.BACK)
        assert screen.scene.title == "Settings"
