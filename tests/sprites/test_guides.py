"""The dashed places of a landscape."""

import pytest

from sprites import svg
from sprites.rice.guides import _slot
from tests.driver import Driver


@pytest.mark.parametrize("size", [(37, 54), (48, 76), (68, 107), (71, 105)])
def test_a_slot_has_dashes_at_its_edge_and_no_bar_inside(size):
    width, height = size
    with Driver():
        image = svg.render(_slot(width, height, False), size)
    assert all(image.get_at((x, height // 2)).a < 90 for x in range(5, width - 5))
    assert {image.get_at((3, y)).a > 150 for y in range(10, height - 10)} == {True, False}
