"""`make bench-speech`: how many words of the speeches Whisper gets wrong, in each voice.

python -m tools.benchmarks.speech DATA_DIR [VOICE]
"""

import os
import subprocess
import sys
import threading
import wave
from contextlib import closing
from io import BytesIO
from pathlib import Path

import jiwer
import numpy
import torch
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

from companion.app.cli import main as companion
from companion.io.audio.natural_voice import NaturalVoice, sentences
from companion.io.audio.voice_folder import installed_model
from companion.settings.config import default_config
from companion.settings.sections import ESPEAK

WHISPER = "openai/whisper-base"
WHISPER_RATE = 16000
INVENTED = ("Yu-M", "Dragonlord")  # words that no listener could know how to spell


def samples_of(wav):
    with wave.open(BytesIO(wav)) as source:
        samples = numpy.frombuffer(source.readframes(len(wav)), "<i2") / 32768
        return resample_poly(samples, WHISPER_RATE, source.getframerate())


def espeak(page):
    said = subprocess.run([*ESPEAK, "--stdout"], input=page.encode(), capture_output=True)
    return samples_of(said.stdout)


def piper(natural, page):
    wavs = [natural.wav(sentence, threading.Event()) for sentence in sentences(page)]
    return numpy.concatenate([samples_of(wav) for wav in wavs])


def main(folder, *voice):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    logging.set_verbosity_error()
    torch.set_num_threads(1)
    if status := companion(["voice", *voice, "--data-dir", folder]):
        sys.exit(status)
    processor = WhisperProcessor.from_pretrained(WHISPER)
    whisper = WhisperForConditionalGeneration.from_pretrained(WHISPER)
    plain = processor.tokenizer.normalize

    def transcribe(samples):
        features = processor(samples, sampling_rate=WHISPER_RATE, return_tensors="pt")
        tokens = whisper.generate(features.input_features, language="en", max_new_tokens=100)
        return processor.decode(tokens[0], skip_special_tokens=True)

    games = default_config().games.values()
    pages = list(dict.fromkeys(str(page) for game in games for page in game.speeches()))
    ordinary = [page for page in pages if not any(word in page for word in INVENTED)]
    model = installed_model(Path(folder))
    with closing(NaturalVoice(model, only_speeches=True)) as natural:
        for name, say in {model.stem: lambda page: piper(natural, page), "espeak": espeak}.items():
            heard = {page: transcribe(say(page)) for page in pages}
            Path(folder, f"{name}.txt").write_text(
                "".join(f"{page}\n{text.strip()}\n\n" for page, text in heard.items())
            )
            for label, some in (("all pages", pages), ("with no invented word", ordinary)):
                written = [plain(page) for page in some]
                wrong = jiwer.wer(written, [plain(heard[page]) for page in some])
                words = len(" ".join(written).split())
                print(f"{name}, {label}: {wrong:.1%} of {words} words, in {len(some)} pages")


if __name__ == "__main__":
    main(*sys.argv[1:])
