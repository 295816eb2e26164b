import pytest

from build_tools.checks.random_input import run
from tests.support.desk import shared_canvas


@pytest.mark.parametrize("seed", range(5))
def test_random_input_neither_crashes_nor_sticks(seed):
    assert len(run(seed, 300, shared_canvas((1024, 576)))) > 1
