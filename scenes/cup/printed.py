"""Cup on paper: its cards, board, chips, markers and score sheet."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.cup.pieces import Team
from game.cup.rulebook import CupRulebook
from game.protocols import Rulebook
from scenes.cup.guide import topics
from scenes.cup.kits import kit_of
from scenes.names import number
from scenes.printing.parts import CARD, Parts, Piece, Pile, counter_row, counters, seat_headings, twists
from scenes.scene import Cabinet
from sprites.cup import printed, props
from sprites.cup.kit import Kit
from sprites.i18n import _, language
from sprites.paper.forms import Form, Heading, Row
from sprites.paper.paper import Paper

_CHIP = 26, 26
_STALLS = 8  # The most on a page.
_TEAM_COLUMNS = 8
_WAGERS = 3  # Blank chips for each seat, where a bet can be of any amount.


def parts(app: Cabinet, rulebook: Rulebook) -> Parts:
    assert isinstance(rulebook, CupRulebook)
    kits = {team.id: kit_of(rulebook, team, app.extra_mods) for team in rulebook.teams}
    cards = []
    for team in rulebook.teams:
        front = partial(printed.card, kit=kits[team.id], note=_rank(team))
        cards += [Piece(front, partial(printed.card, kit=None), rulebook.entry("team", team.id))] * team.cards
    teams, pages = rulebook.teams, -(-len(rulebook.teams) // _STALLS)
    each = -(-len(teams) // pages)
    return Parts(
        guide=topics(rulebook),
        set_up=_set_up(rulebook),
        rulings=_(
            "Everyone hands on at the same time, to the left. With an empty hand you still take turns, and"
            " skip showing a card. An empty pile turns up nothing. Scores may go below zero, and equal scores"
            " share the win."
        ),
        advice=_(
            "Put the board in the middle, and lay each card that is shown beside its team. Chips and markers"
            " are square, to cut in a few strokes. They last longer glued to cardboard. Chips are points, so"
            " you need a pencil but no bank."
        ),
        piles=[
            Pile(_("Cards"), CARD, cards),
            twists(rulebook, app.extra_mods, CARD),
            Pile(_("Chips and markers"), _CHIP, list(_tokens(rulebook))),
        ],
        boards=[partial(_board, teams[start : start + each], kits) for start in range(0, len(teams), each)],
        forms=list(_forms(rulebook)),
    )


def _rank(team: Team) -> str:
    return _("Rank {rank}").format(rank=team.rank)


def _set_up(rulebook: CupRulebook) -> str:
    words = _(
        "For {players} players. Each takes the chips of one colour: {chips}. Give one player the ball: they"
        " start the first round. Shuffle all the cards for each round."
    ).format(players=rulebook.players, chips=_(", ").join(map(str, rulebook.chips)))
    drawn = _(" Shuffle the twists too, and turn up {count} for that round.")
    return words + drawn.format(count=rulebook.twists_drawn) * bool(rulebook.twists)


def _tokens(rulebook: CupRulebook) -> Iterator[Piece]:
    def marker(markup: str, shape: tuple[float, float], name: str) -> Piece:
        side = partial(printed.token, markup=markup, shape=shape, name=name)
        return Piece(side, side)

    words = {word for entry in rulebook.entries for word in entry.mentions}
    for seat in rulebook.seats:
        # A space leaves the middle clear, to write an amount in.
        for value in (*map(str, rulebook.chips), *" " * _WAGERS * ("wager" in words)):
            yield Piece(
                partial(printed.chip, seat=seat, value=value), partial(printed.chip, seat=seat, value="")
            )
    yield marker(props.marker(), (44, 56), _("No betting"))
    yield marker(props.ball(), (24, 24), _("Starts the round"))
    if "forbid" in words:
        yield from [marker(props.barrier(), (64, 35), _("Closed to bets"))] * len(rulebook.teams)


def _board(teams: Sequence[Team], kits: Mapping[str, Kit], paper: Paper, room: FRect) -> None:
    """In two columns, so that each team has an edge of the page to lay its cards at."""
    rows = max(3, -(-len(teams) // 2))
    wide, high = (room.width + 4) / 2, (room.height + 4) / rows
    for index, team in enumerate(teams):
        place = FRect(room.x + index % 2 * wide, room.y + index // 2 * high, wide - 4, high - 4)
        odds = f"{team.pays / 100:.12g}".replace("-", "−")
        facts = _rank(team), _("Cards: {count}").format(count=number(team.cards))
        pays = _("Stake here.\nAt ×{odds}, each 100 gains {pays}.").format(odds=odds, pays=number(team.pays))
        printed.stall(paper, place, kits[team.id], f"×{odds}", facts, pays)


def _forms(rulebook: CupRulebook) -> Iterator[Form]:
    rows: dict[str, list[Row]] = {"player": [], "team": [], "table": []}
    for entry in counters(rulebook):
        counter = rulebook.counters[entry.id]
        rows[counter.of].append(counter_row(entry, counter.start[0]))
    seats = seat_headings(rulebook)
    rounds = [Row(str(each + 1), height=12) for each in range(rulebook.rounds)]
    total = Row(_("Total"), height=13, total=True)
    yield Form([Heading(_("Winning team")), *seats], [*rounds, total], _("Round"), 18)
    yield Form(seats, rows["player"], _("Counters"))
    names = [Heading(rulebook.entry("team", team.id).name(language())) for team in rulebook.teams]
    for start in range(0, len(names), _TEAM_COLUMNS):
        yield Form(names[start : start + _TEAM_COLUMNS], rows["team"], _("Counters"))
    yield Form([Heading(_("The table"))], rows["table"], _("Counters"))
