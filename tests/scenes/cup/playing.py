"""People who play cup through real SDL events. They read the screen's state, and change it only by input."""

from pathlib import Path

from game import bots
from game.match import Match
from game.mods.library import find
from game.mods.loading import on_base
from game.protocols import RulesFile
from scenes.cup.choosing import Cursor, Row
from scenes.cup.table import CupTable
from scenes.input.intents import Intent
from scenes.table.role import Role
from tests.scenes import turns

SEATS = ("human", "easy", "easy", "easy")


def open_table(game, seats=SEATS, seed=3, mod="", role=Role.PRACTICE, files=()):
    rules = RulesFile("test.rules", f"game cup\nset players = {len(seats)}\n{mod}\n")
    return game.open(CupTable(game.app, Match.new(on_base("cup", (*files, rules)), seats, seed), role))


def mod_called(name):
    """A shipped mod, or one that the cases use."""
    path = Path(__file__).parents[2] / "game" / "mods" / f"{name}.rules"
    return find(str(path) if path.exists() else name).read()


def any_move(table):
    return bots.choose("random", table.view, len(table.match.steps))


def backing(*subjects):
    """Makes the first of these moves that is legal, or else passes."""

    def choose(table):
        legal = {move.subject: move for move in table.view.legal}
        return next((legal[each] for each in subjects if each in legal), table.view.legal[0])

    return choose


def select_by_presses(press, table, subject):
    """`press` takes an Intent, and may be a keyboard's or a pad's. Only a pad's buttons are used."""
    for _ in range(len(table.choice.subjects(table.choice.row)) + 1):
        if table.choice.subject != subject:
            press(Intent.RIGHT)


def by_presses(press, table, move):
    select_by_presses(press, table, move.subject)
    press(Intent.CONFIRM)


def by_keyboard(game, table, move):
    by_presses(game.press, table, move)


def place_of(table, subject, row=None):
    row = row or table.choice.row
    return table.choice.place_of(table.board, Cursor(row, table.choice.subjects(row).index(subject))).center


def turn_to(click, table, subject):
    """Turn the pages until a team or an action shows."""
    choice, layout = table.choice, table.board.layout
    pages = None if choice.row is Row.CARDS else layout.teams if choice.row is Row.TEAMS else layout.keys
    while pages and choice.subjects(choice.row).index(subject) not in pages.showing:
        click(pages.turners[1].center)


def by_mouse(game, table, move):
    turn_to(game.click, table, move.subject)
    game.hover((1, 1))
    game.click(place_of(table, move.subject))


def by_touch(game, table, move):
    at = place_of(table, move.subject)
    for _ in range(2):
        if table.my_turn and table.view.due == move.verb:
            turns.tap(game, at)


def play_until(game, table, done, make=by_keyboard, choose=any_move, lift=None):
    turns.play_until(game, table, done, make, choose, lift)


def play_to_the_end(game, table, make=by_keyboard, choose=any_move, lift=None):
    play_until(game, table, lambda: False, make, choose, lift)


def reach(game, table, due):
    play_until(game, table, lambda: table.view.due == due)
    assert table.my_turn
