"""What every game's vocabulary can share: twists, challenges and the bones of a counter."""

from collections.abc import Sequence

from game.protocols import HUMAN
from rules import limits, plain
from rules.catalogue import Catalogue
from rules.faults import Misread, Report
from rules.phrases import say
from rules.syntax import tree
from rules.vocabulary import Kind, Property

MOST_TWISTS = 1_000
_OPPONENTS = ("easy", "normal", "hard")

TWISTS = Property(
    "twists",
    plain.whole("`twists`", 0, MOST_TWISTS),
    "set twists = 1",
    "How many twists are drawn, 1 unless set. All are drawn when there are fewer.",
    required=False,
    default=1,
)

TWIST = Kind(
    "twist",
    "A rule that is in force only when drawn. It runs after the rules, and nothing can ignore it.",
    MOST_TWISTS,
    reacts=True,
    ignores="rule",
)

# A game gives it `adds`, and may give it more properties.
COUNTER = Kind(
    "counter",
    "A whole number that lasts for the game, and that all can see. With a `name`, the table shows it.",
    500,
    [Property("starts", plain.whole("`starts`"), "starts 3", "0 unless given.", required=False, default=0)],
)


def _read_seats(node: tree.Node) -> Sequence[str]:
    seats = plain.several("`seats`", plain.one_of(say("a kind of player"), (HUMAN, *_OPPONENTS)), 100)(node)
    assert isinstance(node, tree.ListOf)
    for number, (seat, item) in enumerate(zip(seats, node.items, strict=True)):
        if (seat == HUMAN) != (number == 0):
            message = say("seat 1 is `human`, and each other is `easy`, `normal` or `hard`")
            raise Misread(item.span, message, fix=_OPPONENTS[0] if number else HUMAN)
    return seats


CHALLENGE = Kind(
    "challenge",
    "A prepared game with stars to earn. Only one may be left once all files are read.",
    100,
    [
        Property(
            "seats",
            _read_seats,
            "seats [human, easy]",
            "`human`, then `easy`, `normal` or `hard` for each other seat.",
        ),
        Property(
            "seed",
            plain.whole("`seed`", 0, limits.NUMBER),
            "seed 7",
            "Fixes the deal. Without it each try has a new one.",
            required=False,
        ),
    ],
    stars=3,
    single=True,
)


def check_seats(catalogue: Catalogue, report: Report, players: int) -> None:
    """For a game's `validate`: a challenge's seats must fit the table."""
    for challenge in catalogue.items[CHALLENGE.name].values():
        if (seats := len(challenge.properties["seats"])) != players:
            message = say(
                "`seats` lists {seats}, but the game is for {players} players", seats=seats, players=players
            )
            sample = ", ".join([HUMAN, *_OPPONENTS[:1] * (players - 1)])
            report.error(
                challenge.where["seats"], message, say("write, say, `seats [{sample}]`", sample=sample)
            )
