"""What `make fuzz` feeds, and its first inputs. Each reader returns what it made of the bytes."""

import tempfile
from pathlib import Path

from companion.app.commands.chronicle import write_up
from companion.app.config.loading import load_config
from companion.app.games import Games
from companion.io.inputs.pods.link import Link
from companion.io.inputs.pods.protocol import LONGEST_LINE
from companion.storage.records import read_record

ROOT = Path(__file__).parents[2]


def read_as_file(data, reader):
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        return reader(Path(file.name))


def record(data):
    read = read_as_file(data, lambda path: read_record(path, Games()))
    write_up(read).encode()
    return read.game.result(read.state)


def config(data):
    return read_as_file(data, load_config).data_dir(None)


def pod(data):
    events = []
    link = Link(events.append, float, taken=lambda pod: False)
    for n, chunk in enumerate(data.split(b"|")):
        link.hear(chunk.replace(b"TOKEN", link._token.encode()), n / 2)
        link.speak(False, n / 2)
        assert len(link._reader.unfinished) <= LONGEST_LINE + 1
    return events


READERS = {"record": record, "config": config, "pod": pod}


def seeds(name):
    if name == "record":
        for path in sorted((ROOT / "tests/records").glob("*.jsonl")):
            yield path.read_bytes()[:3000].rpartition(b"\n")[0]
        yield (ROOT / "tests/format1/band.jsonl").read_bytes()
        for path in sorted((ROOT / "tests/stress/seeds").glob("*.jsonl")):
            yield path.read_bytes()
    elif name == "config":
        for part in (ROOT / "companion/config.example.toml").read_text().split("\n\n")[1:]:
            uncommented = part.replace("\n## rules", "\nrules").replace("\n# ", "\n")
            yield uncommented.removeprefix("# ").encode()
    else:
        yield b"pod 1 e661ac 0 - TOKEN\n|events 1 A TOKEN\nevents 2 A|a TOKEN\r\n>>> #lamp 1\n"
