import pytest

from companion.api.testing import CHECKS, SimulatedTable
from pearl_divers import PearlDivers


@pytest.mark.parametrize("check", CHECKS)
def test_it_passes_the_box_s_checks(check):
    check(PearlDivers)


def test_divers_who_meet_share_the_pearls():
    table = SimulatedTable(PearlDivers, people=2)
    table.press(1, "Shallows")
    table.wait(15)  # the other stays in the Shallows too
    assert table.state.pearls == {1: 2, 2: 2}


def test_a_high_tide_sweeps_the_trench_and_comes_again_after_an_undo():
    table = SimulatedTable(PearlDivers, people=2, seed=3)
    for _ in range(2):
        table.press(1, "Trench")
        table.wait(15)
        assert "The die shows 5" in table.text()
        assert table.state.pearls == {1: 0, 2: 4}
        table.undo()
