"""Noun phrases: one thing, and a group of things that can be counted or gone through."""

from typing import NamedTuple

from rules.prose.words import BRACKETS, NOTHING, Noun, Words, joined

_NUMERALS = {1: "一", 2: "兩"}


class Subject(NamedTuple):
    words: Words
    slot: int | None = None  # Of the `for` name that it stands for.

    @property
    def is_reader(self) -> bool:
        return self.words.en == "you"

    @property
    def whose(self) -> Words:
        return Words("your" if self.is_reader else f"{self.words.en}'s", self.words.zh)

    def has(self, what: Words) -> Words:
        return Words("{} have {}" if self.is_reader else "{} has {}", "{}{}")(self.words, what)


class Group(NamedTuple):
    """As in: your | closed paddies | with exactly 2 squares. Or: the houses | in open paddies."""

    noun: Noun
    holder: Subject | None = None
    inside: bool = False  # The things are in the holder, and not owned by it.
    where: Words = NOTHING
    traits: tuple[Words, ...] = ()

    def like(self, other: "Group") -> bool:
        """Whether the two differ only in their holder."""
        return self._replace(holder=None) == other._replace(holder=None)

    @property
    def _trait(self) -> Words:
        several = len(self.traits) > 1
        traits = [BRACKETS(trait) if several and " or " in trait.en else trait for trait in self.traits]
        return joined(traits, Words(" and ", "、且"))

    @property
    def _owned(self) -> bool:
        return bool(self.holder) and not self.inside

    @property
    def _scene(self) -> str:
        """In Chinese the holder and the place come first."""
        return (self.holder.words.zh if self.holder else "") + "裡" * self.inside + self.where.zh

    def bare(self, one: bool = False) -> Words:
        """Without the holder, to follow a number. The Chinese is also without the place."""
        trait, noun = self._trait, self.noun
        en = f"{noun.one if one else noun.many} {self.where.en} {trait.en}"
        if "的" in trait.zh and len(self.traits) == 1:
            # One 的 inside another is hard to read, so the trait follows instead.
            return Words(en, f"{noun.zh}（須{trait.zh}）")
        return Words(en, f"{trait.zh}的{noun.zh}" if self.traits else noun.zh)

    def placed(self, one: bool = False) -> str:
        if not self.holder:
            return self.bare(one).en
        if self.inside:
            return self._replace(where=Words("in {}", "")(self.holder.words)).bare(one).en
        return f"{self.holder.whose.en} {self.bare().en}"

    def all(self) -> Words:
        zh = f"{self._scene}的{self.noun.zh}" if self._scene else f"所有{self.noun.zh}"
        return Words(
            self.placed() if self._owned else f"the {self.placed()}",
            f"{zh}中{self._trait.zh}者" if self.traits else zh,
        )

    def number(self) -> Words:
        zh = self.all().zh.removeprefix("所有")
        return Words(f"the number of {self.placed()}", f"{zh}的數量" if self.traits else f"{zh}數")

    def each(self) -> Words:
        en = f"each of {self.placed()}" if self._owned else f"each {self.placed(one=True)}"
        return Words(en, f"{self._scene}{'的' * bool(self._scene)}每{self.noun.measure}{self.bare().zh}")

    def per(self, count: int = 1) -> Words:
        """For a score that is given again and again."""
        en = self.each().en if count == 1 else f"every {count} {'of ' * self._owned}{self.placed()}"
        return Words(en, f"{self._scene}每有{_NUMERALS.get(count, count)}{self.noun.measure}{self.bare().zh}")

    def quantity(self, amount: Words, one: bool) -> Words:
        """What the holder has. `amount` ends in a number."""
        bare = self.bare(one)
        return Words(f"{amount.en} {bare.en}", f"{self.where.zh}{amount.zh}{self.noun.measure}{bare.zh}")

    def none(self) -> Words:
        return Words(
            f"no {self.bare().en}", f"{self.where.zh}沒有{'任何' * bool(self.traits)}{self.bare().zh}"
        )
