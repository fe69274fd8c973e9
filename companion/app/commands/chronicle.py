"""`companion chronicle`: one game as a web page, a PDF or a card, by the output's name."""

import sys
from argparse import Namespace
from pathlib import Path

from companion.app.commands.own_files import refuse_own_files
from companion.app.commands.saved import is_saved_game, saved_game
from companion.app.streams import complain
from companion.chronicle.files import contents_of, write_file
from companion.owner.own_texts import use_own_texts
from companion.reading.mistakes import BadInput
from companion.settings.choices import box_language
from companion.settings.config import load_config
from companion.storage.records import read_record
from companion.typography.fonts import own_font


def chronicle(options: Namespace) -> int:
    config, output = load_config(options.config, options.language), options.output
    source = None if is_saved_game(options.which) else Path(options.which)
    if source:
        record, started = read_record(source, config.games), ""
    else:
        record, started = saved_game(options, config.games)
    language = box_language(config, config.data_dir(options.data_dir))
    if fault := use_own_texts(config, config.data_dir(options.data_dir)):
        complain(str(fault))
    contents = contents_of(record, language, started)
    if output is None:
        sys.stdout.buffer.write(write_file(contents))
        return 0
    if source and output.exists() and source.samefile(output):
        raise BadInput(f"{output}: that is the record itself; choose another name")
    refuse_own_files([output], options)
    suffix = output.suffix.lower()
    font, font_fault = own_font(config.font if suffix in (".pdf", ".png") else None)
    if font_fault:
        complain(str(font_fault))
    file = write_file(contents, suffix, font)
    try:
        output.write_bytes(file)
    except OSError as error:
        raise BadInput(f"{output}: {error.strerror}") from None
    return 0
