"""`twofields print`: a game and its mods as a PDF, to print and play."""

import argparse
import sys
from collections.abc import Iterator

from game.games import GAMES
from game.mods.install import cannot_write, drafted
from game.mods.library import read_each
from game.mods.loading import for_command
from game.mods.pictures import picture_of
from game.protocols import Rulebook
from rules.header import LANGUAGES
from scenes.games import FRONTS, game_name
from scenes.printing.booklet import Booklet
from sprites import pictures
from sprites.i18n import _, language, set_language
from sprites.paper.paper import SIZES
from tools.language import chosen_language
from tools.printing.pdf import Pdf
from tools.studio import studio
from tools.terminal import add_mod_flag, ending_in, with_progress

_MOST_NAMED = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", choices=GAMES, help=" or ".join(GAMES))
    parser.add_argument(
        "--out", metavar="FILE.pdf", type=ending_in(".pdf"), required=True, help="the file to write"
    )
    parser.add_argument("--paper", type=str.lower, choices=SIZES, default="a4", help="a4 unless given")
    parser.add_argument(
        "--language", choices=LANGUAGES, help="`zh` is Traditional Chinese; the game's setting unless given"
    )
    add_mod_flag(parser, "a mod to load")


def run(args: argparse.Namespace) -> int:
    rulebook, front = for_command(args.game, args.mod), FRONTS[args.game]
    files = read_each(args.mod)[0].files
    # A mod that is only required has pictures too.
    with studio((640, 480), mods=[str(mod.path) for mod in files]) as app:
        set_language(args.language or chosen_language())
        pdf = Pdf(SIZES[args.paper], game_name(args.game), language())
        booklet = Booklet(pdf, front, rulebook, front.parts(app, rulebook))
        try:
            # The draft comes first, so that a folder that cannot be written is known before the work.
            with drafted(args.out) as draft:
                list(with_progress(booklet.draw(), max(1, len(booklet.sheets))))
                pdf.save(draft)
        except OSError as error:
            raise cannot_write(args.out, error) from error
        warnings = [
            _("{mod} is not for this game, so it is left out.").format(mod=mod.name)
            for mod, its in files.items()
            if not {file.name for file in its} & {file.name for file in rulebook.files}
        ]
        for warning in (
            *warnings,
            *_lost_pictures(rulebook, list(app.extra_mods)),
            *_shortfalls(pdf, booklet),
        ):
            print(_("warning: {words}").format(words=warning), file=sys.stderr)
    done = _("Wrote {path}: {pages} pages. Print on both sides, flipped on the long edge, at 100%.")
    print(done.format(path=args.out, pages=pdf.pages))
    return 0


def _lost_pictures(rulebook: Rulebook, mods: list[str]) -> Iterator[str]:
    for entry in rulebook.entries:
        if entry.picture and not pictures.decode(picture_of(entry.picture, mods)):
            words = _("The picture {path} cannot be read, so {name} is printed without it.")
            yield words.format(path=entry.picture.path, name=entry.id)


def _shortfalls(pdf: Pdf, booklet: Booklet) -> Iterator[str]:
    def some(names: list[str]) -> str:
        return _(", ").join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED))

    if pdf.missing:
        yield _(
            "No font here can print {characters}, so each is a box. Install one that has them, such as"
            " Noto Sans CJK TC, and print again."
        ).format(characters=some([f"{each} (U+{ord(each):04X})" for each in pdf.missing]))
    if pdf.unjoined:
        yield _("Letters that run from right to left are printed one by one, and not joined.")
    if booklet.too_long:
        words = _("These have more words than a card holds, and are in full on the last pages: {names}")
        yield words.format(names=some([entry.id for entry in booklet.too_long]))
    if booklet.rules_pages > 1:
        yield _("The rules do not fit on one page, and take {pages}.").format(pages=booklet.rules_pages)
