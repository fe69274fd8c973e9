"""From a cue or a tune to samples, at the level of its kind."""

from array import array
from itertools import accumulate, pairwise, repeat
from math import sqrt
from operator import mul, sub

from companion.api.sound import Sound, Tune, hertz
from companion.io.audio.levels import SIGNALS, Level, level_of
from companion.io.audio.synth.cues import SCORES
from companion.io.audio.synth.instruments import drum, glass, horn, snare, voice
from companion.io.audio.synth.waves import Track, Wave, eased, in_a_hall, samples

FULL_SCALE = 32767
BLOCK = samples(0.005)
LOUDNESS_BLOCKS = 80  # 0.4 seconds
INAUDIBLE = 0.004  # of the peak
MOST_SQUASHING = 2  # any more would take the edge off a blow
RECOVERY = 1.04  # of the gain in each block: slow enough not to be heard as distortion


def render(sound: Sound) -> bytes:
    """Mono, 16 bits."""
    track = Track()
    if isinstance(sound, Tune):
        _perform(sound, track)
    else:
        SCORES[sound](track)
    wave = track.wave if sound in SIGNALS else in_a_hall(track.wave, seconds=1.3, wet=0.4)
    return _master(wave, level_of(sound))


def _perform(tune: Tune, track: Track) -> None:
    for note in tune.notes(tune.melody):
        for pitch in map(hertz, note.names):
            if tune.timbre == "glass":
                track.add(note.begins, glass(pitch, 1.3 + note.seconds))
            else:
                track.add(note.begins, horn(pitch, note.seconds))
    for note in tune.notes(tune.harmony):
        for pitch in map(hertz, note.names):
            if tune.timbre == "glass":
                track.add(note.begins, voice(pitch, note.seconds + 0.3, note.seconds / 3), 0.17)
            else:
                track.add(note.begins, horn(pitch, note.seconds, force=0.5), 0.3)
    for note in tune.notes(tune.drums):
        for name in note.names:
            track.add(note.begins, drum() if name == "boom" else snare(), 0.8)


def _master(wave: Wave, level: Level) -> bytes:
    """Brings it to its loudness, holds its peaks down, and leaves both of its ends silent."""
    blocks = [wave[start : start + BLOCK] for start in range(0, len(wave), BLOCK)]
    peaks = [max(max(block), -min(block)) for block in blocks]
    highest = max(peaks)
    while peaks[-1] < highest * INAUDIBLE:
        peaks.pop()
    wanted = 10 ** (level.loudness / 20) / _loudest_rms(blocks)
    gain = min(wanted, MOST_SQUASHING * level.peak / highest)
    gains = _limited([level.peak / max(peak, level.peak / gain) for peak in peaks])
    ended = eased(list(map(mul, wave, gains)), rise=0.002, fall=0.05)
    return array("h", map(int, ended)).tobytes()


def _loudest_rms(blocks: list[Wave]) -> float:
    energy = list(accumulate((sum(map(mul, block, block)) for block in blocks), initial=0.0))
    most = max(map(sub, energy[LOUDNESS_BLOCKS:], energy), default=energy[-1])
    return sqrt(most / (LOUDNESS_BLOCKS * BLOCK))


def _limited(allowed: list[float]) -> list[float]:
    """A gain for each sample, which glides, and is never more than its block allows."""
    at_edges = map(min, [allowed[0], *allowed], [*allowed, allowed[-1]])
    recovering = accumulate(at_edges, lambda last, most: min(last * RECOVERY, most))
    gains: list[float] = []
    for start, end in pairwise(FULL_SCALE * gain for gain in recovering):
        gains += accumulate(repeat((end - start) / BLOCK, BLOCK - 1), initial=start)
    return gains
