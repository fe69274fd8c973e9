import pytest

from tools.stress.readers import READERS, seeds


@pytest.mark.parametrize("name", READERS)
def test_each_fuzzer_starts_from_inputs_that_its_reader_accepts(name):
    read = [READERS[name](seed) for seed in seeds(name)]
    assert read and all(read)
