from collections import Counter
from datetime import date

from game.deals import SEED_DIGITS, fresh_seed, seed_of_the_day, shuffles


def test_a_seed_gives_the_same_deals_for_ever():
    assert ["".join(deal) for deal in shuffles("abcdefgh", 2, 20260131)] == ["beahfgcd", "hgdefbac"]


def test_every_order_is_as_likely():
    orders = Counter(shuffles("abc", 6000, 1))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


def test_more_rounds_leave_the_first_deals_alone():
    assert shuffles("abcdefgh", 8, 5)[:3] == shuffles("abcdefgh", 3, 5)


def test_fresh_seeds_differ_and_can_be_typed():
    seeds = {fresh_seed() for _ in range(50)}
    assert len(seeds) > 45
    assert all(0 <= seed < 10**SEED_DIGITS for seed in seeds)


def test_the_deal_of_the_day_is_the_date():
    assert seed_of_the_day(date(2026, 1, 31)) == 20260131
