"""What `make fuzz` feeds, and its first inputs. Each reader returns what it made of the bytes."""

import tempfile
from contextlib import suppress
from pathlib import Path

from companion.api.errors import Refused
from companion.api.testing.replay import write_up
from companion.api.words import check_new
from companion.engine.games import Games
from companion.engine.view import TableView
from companion.io.inputs.pods.link import Link
from companion.io.inputs.pods.protocol import LONGEST_LINE
from companion.phones.pages import Invitation, Pages
from companion.phones.site.routes import Tap
from companion.phones.site.tokens import phone_with
from companion.screens.page import Page
from companion.settings.config import load_config
from companion.storage.records import read_record
from companion.web.requests import Join, decode_body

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


def phone(data):
    """A request's body, and the same bytes as a cookie. Only ValueError means a refusal."""
    page = Page(TableView("", ""))
    pages = Pages(Invitation("code", "key"), {}, {}, page, {}, Invitation("big", "screen"), page)
    assert phone_with(data.decode(errors="surrogateescape"), pages) is None
    with suppress(ValueError):
        return decode_body(data, Join).code.encode()
    try:
        tap = decode_body(data, Tap)
    except ValueError:
        return None
    if written := tap.written():
        with suppress(Refused):
            check_new(written.text, 80).encode()
    return tap


READERS = {"record": record, "config": config, "pod": pod, "phone": phone}


def seeds(name):
    if name == "record":
        for path in sorted((ROOT / "tests/records").glob("*.jsonl")):
            yield path.read_bytes()[:3000].rpartition(b"\n")[0]
        yield (ROOT / "tests/format1/band.jsonl").read_bytes()
        for path in sorted((ROOT / "tools/stress/seeds").glob("*.jsonl")):
            yield path.read_bytes()
    elif name == "config":
        for part in (ROOT / "companion/config.example.toml").read_text().split("\n\n")[1:]:
            uncommented = part.replace("\n## rules", "\nrules").replace("\n# ", "\n")
            yield uncommented.removeprefix("# ").encode()
    elif name == "phone":
        yield b'{"code": "abcd2345"}'
        yield b'{"id": "1-2-3", "screen": "3f958515.101.4", "key": "9a0f11c2"}'
        yield b'{"id": "4", "screen": "3f958515.101.5", "kind": "noun", "text": "Ana\\u00efs"}'
    else:
        yield b"pod 1 e661ac 0 - TOKEN\n|events 1 A TOKEN\nevents 2 A|a TOKEN\r\n>>> #lamp 1\n"
