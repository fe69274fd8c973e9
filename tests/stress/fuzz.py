"""`make fuzz`: coverage-guided fuzzing of the three readers. Only BadInput may come out."""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["companion", "tomllib"]):
    import tomllib  # noqa: F401 (imported here so that it is instrumented)

    from companion.api.errors import BadInput
    from companion.app.commands.chronicle import write_up
    from companion.app.config.loading import load_config
    from companion.app.games import Games
    from companion.io.inputs.pods.faults import Fault
    from companion.io.inputs.pods.link import Link
    from companion.io.inputs.pods.protocol import LONGEST_LINE
    from companion.storage.records import read_record

ROOT = Path(__file__).parents[2]
SCRATCH = tempfile.TemporaryDirectory()
FILE = Path(SCRATCH.name) / "input"


def record(data):
    FILE.write_bytes(data)
    with suppress(BadInput):
        read = read_record(FILE, Games())
        read.game.rules.result(read.state)
        if len(data) % 16 == 0:
            write_up(read).encode()


def config(data):
    FILE.write_bytes(data)
    with suppress(BadInput):
        load_config(FILE).data_dir(None)


def pod(data):
    link = Link(lambda event: None, float, taken=lambda pod: False)
    with suppress(Fault):
        for n, chunk in enumerate(data.split(b"|")):
            link.hear(chunk.replace(b"TOKEN", link._token.encode()), n / 2)
            link.speak(False, n / 2)
            assert len(link._reader.unfinished) <= LONGEST_LINE + 1


def seeds(target):
    if target is record:
        yield from (
            path.read_bytes()[:3000].rpartition(b"\n")[0]
            for path in (ROOT / "tests/records").glob("*.jsonl")
        )
        yield (ROOT / "tests/format1/band.jsonl").read_bytes()
    elif target is config:
        example = (ROOT / "companion/config.example.toml").read_text().split("\n\n")[1:]
        yield from (
            part.replace("\n## rules", "\nrules").replace("\n# ", "\n").removeprefix("# ").encode()
            for part in example
        )
    else:
        yield b"pod 1 e661ac 0 - TOKEN\n|events 1 A TOKEN\nevents 2 A|a TOKEN\r\n>>> #lamp 1\n"


if __name__ == "__main__":
    target = {"record": record, "config": config, "pod": pod}[sys.argv[1]]
    corpus = ROOT / "build/fuzz" / sys.argv[1]
    corpus.mkdir(parents=True, exist_ok=True)
    for n, seed in enumerate(seeds(target)):
        (corpus / f"seed-{n}").write_bytes(seed)
    options = [
        f"-max_total_time={sys.argv[2]}",
        f"-artifact_prefix={corpus}-",
        "-timeout=10",
        "-verbosity=0",
        "-print_final_stats=1",
    ]
    atheris.Setup([sys.argv[0], str(corpus), *options], target)
    atheris.Fuzz()
