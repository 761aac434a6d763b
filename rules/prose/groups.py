"""Noun phrases: one thing, and a group of things that can be counted or gone through."""

import re
from typing import NamedTuple

from rules.prose.words import NOTHING, Loose, Noun, Words, made_of, plural_verb, same

_NUMERALS = {1: "一", 2: "兩"}
# A Chinese place that ends so can open a clause. Any other goes before the noun.
_LOCATIVES = tuple("上裡中內邊周")
# A Chinese trait that has one of these is hard to read before its noun.
_TANGLED = "^[是其]|[，的]"


class Subject(NamedTuple):
    words: Words
    slot: int | None = None  # Of the loop's item that it is.
    is_it: bool = False  # It can be called "it".

    @property
    def is_reader(self) -> bool:
        return self.words.en == "you"

    def own(self, what: Words) -> Words:
        if isinstance(self.words, Loose) or re.search(r" (of|after|on|in) |\)$", self.words.en):
            return Words("the {1} of {0}", "{0}的{1}")(self.words, what)
        return Words("{}'s {}", "{}的{}")(self.words, what)

    def does(self, what: Words) -> Words:
        what = what._replace(en=plural_verb(what.en)) if self.is_reader else what
        return Words("{} {}", "{}{}")(self.words, what)


class Trait(NamedTuple):
    """What picks some of a group out."""

    one: str = ""
    many: str = ""
    zh: str = ""
    several: bool = False  # It has an "and" or an "or".
    adjective: str = ""  # In English this much of it comes before the noun.


class Group(NamedTuple):
    """As in: your | closed paddies | with exactly 2 squares. Or: the houses | in open paddies."""

    noun: Noun
    holder: Subject | None = None
    where: Words = NOTHING  # With `{}`, it says how they stand to the holder.
    inside: bool = False  # The things are in the holder, and not owned by it.
    source: Words | None = None  # A list that no noun can name. They are its items.
    link: str = "among"  # The word before the source.
    made_of: bool = False  # They are found in the source, and are not its own items.
    only: bool = False  # The source has one item at most.
    trait: Trait = Trait()
    label: Words = NOTHING
    order: Words = NOTHING
    through: Words | None = None

    def like(self, other: "Group") -> bool:
        """Whether the two differ only in their holder."""
        return self.is_held and other.is_held and self._replace(holder=None) == other._replace(holder=None)

    @property
    def is_held(self) -> bool:
        return bool(self.holder) and "{}" not in self.where.en

    @property
    def _owned(self) -> bool:
        return self.is_held and not self.inside

    def _made(self, en: str, zh: str) -> Words:
        trails = self.trait.one and not self.trait.several
        return Loose(en, zh) if trails else made_of([self.source or NOTHING], en, zh)

    def _noun(self, one: bool) -> str:
        return f"{self.trait.adjective} {self.noun.one if one else self.noun.many}".lstrip() + self.label.en

    def _en(self, one: bool, place: str, enclosed: bool = True) -> str:
        trait = self.trait.one if one else self.trait.many
        if enclosed and self.trait.several:
            trait = f"({'one' if one else 'only those'} {trait})"
        if self.source:
            place = f", {self.link} {self.source.en}," if trait else f"{self.link} {self.source.en}"
        return " ".join(filter(None, [self._noun(one), place, trait]))

    def _placed(self, one: bool, enclosed: bool = True) -> str:
        if not self.holder:
            return self._en(one, self.where.en, enclosed)
        if not self.is_held:
            return self._en(one, self.where(self.holder.words).en, enclosed)
        if self.inside:
            return self._en(one, f"in {self.holder.words.en}", enclosed)
        return f"{self.holder.words.en}'s {self._en(False, self.where.en, enclosed)}"

    def _zh(self, scene: str = "") -> str:
        """One 的 inside another is hard to read, so such a trait follows its noun instead."""
        noun, trait = self.noun.zh + self.label.zh, re.sub("^是([^，的]+)的$", r"\1", self.trait.zh)
        if trait and scene.endswith(_LOCATIVES) and not re.search(_TANGLED, trait):
            return f"{scene}{trait}的{noun}"
        scene += "的" * bool(scene and not (self._owned and "的" in noun))
        if trait and (scene or re.search(_TANGLED, trait) or len(trait) > 14):
            return f"{scene}{noun}（限{trait}者）"
        return f"{scene}{trait}{'的' * bool(trait)}{noun}"

    @property
    def _scene(self) -> str:
        """In Chinese the holder and the place come first."""
        if self.source:
            return f"{self.source.zh}中"
        if self.holder and not self.is_held:
            return self.where(self.holder.words).zh
        return (self.holder.words.zh if self.holder else "") + "裡" * self.inside + self.where.zh

    def _counted(self, scene: str, amount: str) -> str:
        if scene.endswith(_LOCATIVES) or self.is_held:
            return f"{scene}{amount}{self._zh()}"
        return amount + self._zh(scene)

    def bare(self) -> Words:
        """Without the holder. The Chinese is also without the place."""
        return self._made(self._en(False, self.where.en), self._zh())

    def all(self) -> Words:
        if self.source and not (self.trait.zh or self.made_of):
            return self.source
        zh = self._zh(self._scene) if self._scene else f"所有{self._zh()}"
        return self._made("the " * (not self._owned) + self._placed(False), zh)

    def number(self) -> Words:
        zh = self._zh(self._scene)
        amount = "種類數" if self.noun.measure == "種" else "的數量" if self.trait.zh or self.source else "數"
        return self._made(f"the number of {self._placed(False)}", zh + amount)

    def each(self, enclosed: bool = True) -> Words:
        if self.source and self.only:
            return Loose("{}{}, if any", "{}{}（若有）")(self.source, self.label)
        en = (
            f"each of {self._placed(False, enclosed)}"
            if self._owned
            else f"each {self._placed(True, enclosed)}"
        )
        words = self._made(en, f"{self._scene}{'的' * bool(self._scene)}每{self.noun.measure}{self._zh()}")
        return words if enclosed or not self.trait.one else Loose(*words)

    def one(self, which: Words) -> Words:
        en = f"{which.en} {'of ' * self._owned}{self._placed(True, enclosed=False)}"
        return Loose(en, f"{self._scene}{'的' * bool(self._scene)}{which.zh}{self.noun.measure}{self._zh()}")

    def end(self, which: Words) -> Words:
        """Its first or last item."""
        if self.source or self._owned:
            return Words("the {0} of {1}", "{1}中的{0}{2}")(which, self.all(), same(self.noun.measure))
        scene = self._scene + "的" * bool(self._scene)
        return self._made(
            f"the {which.en} {self._placed(True)}", f"{scene}{which.zh}{self.noun.measure}{self._zh()}"
        )

    def per(self, count: int = 1) -> Words:
        """For a score that is given again and again."""
        many = f"every {count} {'of ' * self._owned}{self._placed(False, False)}"
        amount = f"每有{_NUMERALS.get(count, count)}{self.noun.measure}"
        return Loose(self.each(False).en if count == 1 else many, self._counted(self._scene, amount))

    def quantity(self, amount: Words, one: bool, had: bool) -> Words:
        """`amount` ends in a number, or is "no". `had` leaves out the holder, who is the subject."""
        zh = amount.zh + self.noun.measure * amount.zh[-1].isdigit()
        if not had:
            en = f"{amount.en} {self._placed(one)}"
            return self._made(en, self._counted(self._scene, zh))
        where = self.where
        if not self.is_held:
            where = where(Words("it", "" if where.zh.endswith(_LOCATIVES) else "它"))
        return self._made(f"{amount.en} {self._en(one, where.en)}", self._counted(where.zh, zh))


def side_by_side(groups: list[Group]) -> bool:
    """Whether they are different things in one place, so that the place can be said once."""
    first = groups[0]
    alike = all(group._replace(noun=first.noun) == first for group in groups)
    return alike and first.is_held and not first.trait.zh and len({g.noun for g in groups}) == len(groups) > 1
