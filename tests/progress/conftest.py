from datetime import date

import pytest

from game.progress import daily


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """Its one item is today."""
    days = [date(2026, 1, 31)]
    monkeypatch.setattr(daily, "today", lambda: days[0])
    return days
