"""`make fuzz`: coverage-guided fuzzing of the readers. Only a refusal may come out."""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["companion", "tomllib"]):
    import tomllib  # noqa: F401 (imported here so that it is instrumented)

    from companion.io.inputs.usb_reader import Fault
    from companion.reading.mistakes import BadInput
    from tools.stress.readers import READERS, ROOT, seeds


def feed(data):
    with suppress(BadInput, Fault):
        READERS[sys.argv[1]](data)


if __name__ == "__main__":
    corpus = ROOT / "build/fuzz" / sys.argv[1]
    corpus.mkdir(parents=True, exist_ok=True)
    for n, seed in enumerate(seeds(sys.argv[1])):
        (corpus / f"seed-{n}").write_bytes(seed)
    options = [
        f"-max_total_time={sys.argv[2]}",
        f"-artifact_prefix={corpus}-",
        "-timeout=10",
        "-verbosity=0",
        "-print_final_stats=1",
    ]
    atheris.Setup([sys.argv[0], str(corpus), *options], feed)
    atheris.Fuzz()
