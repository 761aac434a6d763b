"""A tutorial that is played: a prepared deal and moves from a data file, with a coach at the table.

The file is `tutorial.toml`, beside the game's scenes. `rules` is added to the base rules, whatever mods
are on. Each of `[[steps]]` has a `move`. A step of the player's also has the coach's words, as `en` and `zh`,
and so has `[ending]`.
"""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game import rules_files
from game.match import Match
from game.moves import Move, parse_move
from game.protocols import Rulebook, RulesFile
from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.scene import Cabinet, Prompt
from scenes.table.role import Role
from scenes.table.table import Table
from scenes.table.thinking import Thought, at_once
from sprites.i18n import language
from sprites.sound.effects import Effect


class Step(NamedTuple):
    move: Move
    words: dict[str, str]  # By language.


@lru_cache(maxsize=1)
def plan_of(game: str) -> tuple[Rulebook, dict[str, Any]]:
    path = Path(__file__).parents[1] / game / "tutorial.toml"
    plan = tomllib.loads(path.read_text(encoding="utf-8"))
    files = rules_files.base_file(game), RulesFile(path.name, plan.get("rules", f"game {game}"))
    return rules_files.load(game, files), plan


class Lesson(Table):
    """Goes before a game's table among a tutorial's bases. The tutorial draws `advice`."""

    def __init__(self, app: Cabinet, game: str) -> None:
        rulebook, plan = plan_of(game)
        super().__init__(app, Match(rulebook, plan["seats"], plan["deals"]), Role.PRACTICE)
        self.steps = [Step(parse_move(step["move"]), step) for step in plan["steps"]]
        self._ending: dict[str, str] = plan["ending"]
        self._offered = False
        # Or else the set-up that follows would offer this very lesson.
        if game not in app.settings.tutorials_offered:
            app.settings.tutorials_offered = [*app.settings.tutorials_offered, game]
            app.home.save_settings()

    @property
    def wanted(self) -> Move | None:
        """The next move of the lesson."""
        done = len(self.match.steps)
        return self.steps[done].move if done < len(self.steps) else None

    @property
    def advice(self) -> str:
        """What the coach says while the player chooses."""
        return (
            self.steps[len(self.match.steps)].words.get(language(), "")
            if self.my_turn and self.wanted
            else ""
        )

    def accepts(self, move: Move) -> bool:
        """Whether the lesson can go on from a move of the player's."""
        return move == self.wanted

    def play(self, move: Move) -> None:
        if self.my_turn and not self.accepts(move):
            self.sound(Effect.REFUSE)
            self.hint()
        else:
            super().play(move)

    def hint(self) -> None:
        if self.my_turn and self.wanted:
            self.suggest(self.wanted)

    def opponent(self, seat: int) -> Thought:
        return at_once(self.wanted) if self.wanted else super().opponent(seat)

    def tools(self) -> list[Prompt]:
        return [tool for tool in super().tools() if tool.intent not in (Intent.UNDO, Intent.REDO)]

    def update(self, dt: float) -> None:
        # The lesson may end before its game does.
        if self.wanted is None and not self.animator.busy:
            self.finished()
        else:
            super().update(dt)

    def finished(self) -> None:
        if self._offered:  # And turned down.
            self.app.stack.pop()
        else:
            self._offered = True
            self.app.stack.push(to.TutorialEnd(self.match.rulebook.game, self._ending[language()]))
