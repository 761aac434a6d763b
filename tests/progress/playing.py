"""Getting through games quickly."""

from scenes.table.results import Results
from tests.driver import Driver


def opened(**settings):
    return Driver(proofread=True, tutorials_offered=["rice", "cup"], reduced_motion=True, **settings)


def choose(game, *labels):
    for label in labels:
        game.wait(0.5, dt=0.25)
        game.choose(label)


def play(game, choice=lambda table: table.view.legal[0], turns=10_000):
    """Make the person's moves at the table on screen, while the opponents make their own."""
    table = game.scene

    def is_due():
        table.skip()
        table.animator.release()
        return game.scene is not table or table.my_turn

    for _ in range(turns):
        game.until(is_due, dt=1)
        if game.scene is not table:
            assert isinstance(game.scene, Results)
            game.settle()
            break
        table.play(choice(table))
    return table.match
