"""The page of rules: how to play, every rule in force, and whose game it is."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.mods.loading import mod_files
from game.protocols import Entry, Rulebook
from game.summaries import skim
from scenes.front import Front
from scenes.names import file_name
from scenes.printing.parts import Parts, counters
from scenes.table.logbook import Topic
from sprites import posters, theme
from sprites.i18n import N_, _, language
from sprites.paper.columns import Passage, Placed, flow
from sprites.paper.furniture import BODY, MARGIN, NOTE, RULED, TITLE
from sprites.paper.paper import Paper

_KINDS = {"action": N_("Actions"), "rule": N_("Rules")}
# The sizes of type to try for one page, and whether with pictures.
_TRIES = [(size / 4, True) for size in range(44, 29, -1)] + [(size / 4, False) for size in range(36, 25, -1)]
_RUN_ON = 8.5
_HEAD, _FOOT = 27, 9


def passage(entry: Entry) -> Passage:
    return Passage(entry.name(language()), entry.text(language()))


def mods_credited(rulebook: Rulebook) -> list[str]:
    credited = []
    for file in mod_files(rulebook.game, rulebook.files):
        title, version, author = (skim(file).heading(h, language()) for h in ("title", "version", "author"))
        name = f"{title or file_name(file.name)} {version}".strip()
        credited.append(_("{mod}, by {author}").format(mod=name, author=author) if author else name)
    return list(dict.fromkeys(credited))


def _diagram(topic: Topic, paper: Paper, rect: FRect) -> None:
    paper.art(("topic", topic.title), rect, 240, topic.paint)


def _naming_rules(rulebook: Rulebook, words: str) -> str:
    """A guide quotes rules without their names, which a reader needs where a card turns one off."""
    for id in {id for entry in rulebook.entries for id in entry.ignores}:
        name, text, *_rest = passage(rulebook.entry("rule", id))
        if text:
            words = words.replace(text, _("“{name}”: {words}").format(name=name, words=text), 1)
    return words


def _without(words: str, texts: Sequence[str]) -> str:
    for text in texts:
        words = words.replace(text, "")
    return "\n".join(filter(str.strip, words.split("\n")))


def _passages(rulebook: Rulebook, parts: Parts, pictured: bool) -> Iterator[Passage]:
    # A rule that acts at several moments would be missed under the heading of one.
    apart = [rule.text(language()) for rule in rulebook.program.of_kind("rule") if len(rule.handlers) > 1]
    guide = [topic._replace(words=_without(topic.words, apart)) for topic in parts.guide]
    steps = [Passage(_("Setting up"), parts.set_up)] if parts.set_up else []
    for topic in (topic for topic in guide if topic.words):
        picture = (partial(_diagram, topic), (32.4, 18.9)) if pictured else (None, (0, 0))
        steps.append(Passage(topic.title, _naming_rules(rulebook, topic.words), *picture))
    steps += [Passage(_("Finer points"), parts.rulings)] if parts.rulings else []
    told = "\n".join(topic.words for topic in guide)
    sections: list[tuple[str, Sequence[Passage]]] = [(_("How to play"), steps)]
    for kind, heading in _KINDS.items():
        listed = (passage(entry) for entry in rulebook.entries if entry.kind == kind)
        sections.append((_(heading), [each for each in listed if not each.words or each.words not in told]))
    sections.append((_("Counters"), list(map(passage, counters(rulebook)))))
    sections.append((_("Things"), parts.legend))
    if challenge := rulebook.challenge:
        goals = "".join(f"\n• {goal}" for goal in challenge.goals(language()))
        words = challenge.text(language()) if challenge.item.captions["text"] else ""
        sections.append((_("Challenge"), [Passage(challenge.name(language()), (words + goals).strip())]))
    sections.append((_("Mods"), [Passage("", "\n".join(mods))] if (mods := mods_credited(rulebook)) else []))
    for heading, section in sections:
        if section:
            yield Passage(heading)
            yield from section


def draw(paper: Paper, front: Front, rulebook: Rulebook, parts: Parts, later: FRect) -> list[Placed]:
    """Returns the pages that follow, if no readable type gets it all on this one."""
    page = paper.rect.inflate(-2 * MARGIN, -2 * MARGIN)
    banner = FRect(page.topleft, (46, _HEAD - 3))
    paper.art("poster", banner, 200, lambda sheet: posters.poster(sheet, front.poster, sheet.rect))
    words = FRect(banner.right + 5, page.y, page.width - banner.width - 5, 13)
    paper.text(_(front.name), words, TITLE.sized(28))
    paper.text(
        _(front.pitch),
        FRect(words.bottomleft, (words.width * 0.7, 10)),
        BODY.sized(10.5).coloured(theme.RAISED),
    )
    foot = FRect(page.x, page.bottom - _FOOT + 2, page.width, _FOOT - 2)
    paper.line(foot.topleft, foot.topright, RULED, 0.2)
    paper.text(_(front.credit), foot, NOTE.sized(8.5), "center")
    room = FRect(page.x, page.y + _HEAD, page.width, page.height - _HEAD - _FOOT + 3)
    passages = {pictured: list(_passages(rulebook, parts, pictured)) for pictured in (True, False)}
    pages = flow(passages[True], _RUN_ON, room, later)
    for size, pictured in _TRIES if len(pages) <= 3 else ():
        if len(flow(passages[pictured], size, room, later)) == 1:
            # The shortest columns that hold it are the most even.
            rooms = (FRect(room.topleft, (room.width, room.height * share / 20)) for share in range(10, 21))
            pages = next(it for each in rooms if len(it := flow(passages[pictured], size, each, later)) == 1)
            break
    for put, place in pages[0]:
        put(paper, place)
    return pages[1:]
