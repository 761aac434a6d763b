"""What is at each destination. A screen is imported only when it opens, which keeps start-up short."""

from game.storage.notices import Notice, Trouble
from scenes import destinations as to
from scenes.games import FRONTS, logbook_for, table_for
from scenes.menus.message import Message
from scenes.scene import Machine, Scene
from sprites.i18n import _


def scene_at(app: Machine, place: to.Destination) -> Scene:
    match place:
        case to.Page():
            return _page(app, place)
        case to.SetUp(game):
            from scenes.menus.setup import SetUp

            return SetUp(app, game, app.seed)
        case to.Map(game, stage, onward):
            from scenes.progress.map import JourneyMap

            return JourneyMap(app, game, stage, onward)
        case to.Daily(game):
            from scenes.progress.daily import Daily

            return Daily(app, game)
        case to.Demo(game):
            from scenes.menus.attract import Attract

            return Attract(app, game)
        case to.Tutorial(game):
            return FRONTS[game].tutorial(app)
        case to.TutorialEnd(game, words):
            play = _("Play a real game"), lambda: app.stack.restart(to.SetUp(game))
            journey = _("Journey"), lambda: app.stack.restart(to.Map(game))
            choices = [play, *[journey] * FRONTS[game].travels, (_("Leave"), lambda: None)]
            return Message(app, _("You know how to play!"), words, choices, FRONTS[game].poster)
        case to.Table(match, role):
            app.seed = app.seed if match.steps else None
            return table_for(app, match, role)
        case to.Results(match, role):
            from scenes.table.results import Results

            return Results(app, match, role)
        case to.Review(match, seat):
            from scenes.review.screen import Review

            return Review(app, match, seat)
        case to.Journal(match, view, rules):
            from scenes.table.journal import Journal

            return Journal(
                app, logbook_for(match, view.seat), view, FRONTS[match.rulebook.game].poster, rules
            )


def _page(app: Machine, page: to.Page) -> Scene:
    match page:
        case to.Page.REPLAYS:
            from scenes.replays.shelf import ReplaysScene

            return ReplaysScene(app)
        case to.Page.MODS:
            from scenes.modding.mods import ModsScene

            return ModsScene(app)
        case to.Page.SCORES:
            from scenes.progress.record import RecordOfPlay

            return RecordOfPlay(app)
        case to.Page.SETTINGS:
            from scenes.menus.settings import SettingsMenu

            return SettingsMenu(app)
        case to.Page.LANGUAGE:
            from scenes.menus.language import LanguageMenu

            return LanguageMenu(app)
        case to.Page.CREDITS:
            fonts = _("The fonts are Lilita One, Nunito and Noto Sans CJK, under the SIL Open Font License.")
            games = (_(front.credit) for front in FRONTS.values())
            return Message(app, _("Credits"), "\n\n".join((*games, fonts)))


def set_aside(app: Machine, notice: Notice) -> Message:
    if notice.kind is Trouble.MOD_SET_ASIDE:
        from scenes.modding.faults import ModSetAside

        return ModSetAside(app, notice)
    kept = _("It is kept as {path}").format(path=notice.kept_as) if notice.kept_as else _("It is untouched.")
    return Message(app, _("A file cannot be read"), f"{notice.path}\n{notice.cause}\n\n{kept}")
