from tests.driver import Driver
from tools.bench.tour import Tour

PLAYING = "RiceTable", "CupTable", "RiceTutorial", "CupTutorial", "Attract", "Pause", "Results", "Review"
MENUS = "SetUp", "JourneyMap", "Daily", "RecordOfPlay", "Viewer", "ModsScene", "Workshop", "Sandbox"


def test_the_tour_of_the_benchmark_finds_its_way_through_every_screen(monkeypatch):
    """It goes by the screens' labels and keys, so a change to one can lose it. No time is asserted."""
    with Driver(effort=5) as game:
        seen, tour, frame = set(), Tour(game.app), game.app.frame

        def watched(dt):
            seen.add(type(game.scene).__name__)
            return frame(dt)

        monkeypatch.setattr(game.app, "frame", watched)
        tour.walk()
    assert seen >= {*PLAYING, *MENUS}
