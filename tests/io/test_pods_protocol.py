"""The line reader, the parser and the box's half of the talk, on a virtual clock."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.io.events import Jammed, Notice, Switch, Unplugged
from companion.io.inputs.pods import protocol
from companion.io.inputs.pods.faults import NoPod
from companion.io.inputs.pods.link import MISSING, Link
from companion.io.inputs.pods.protocol import LONGEST_LINE, Greeting, LineReader, Report, parse

GONE = [Unplugged(0, "pod:e661"), Notice(0, "pod:e661", MISSING)]


class Talk:
    """Plays the pod. In what it says, @ stands for the token that it was last greeted with."""

    def __init__(self):
        self.clock = 0
        self._events = []
        self.link = Link(self._events.append, lambda: 0, taken=lambda pod: False)
        self.listen()

    def listen(self, lit=False):
        words = self.link.speak(lit, self.clock)
        if b"#hello" in words:
            self.token = words.split()[1].decode()
        return words

    def say(self, *lines):
        for line in lines:
            self.link.hear(f"\n{line}\n".replace("@", self.token).encode(), self.clock)
        events = self._events.copy()
        self._events.clear()
        return events


@pytest.fixture
def talk():
    talk = Talk()
    assert talk.say("pod 1 e661 0 - @") == [Notice(0, "pod:e661", "")]
    return talk


def switches(events):
    return [Switch(0, f"pod:e661:{event.lower()}", event.isupper()) for event in events]


def test_a_line_is_held_until_it_ends():
    reader = LineReader()
    assert reader.feed(b"one\r\n\ntw") == [b"one"]
    assert reader.feed(b"o\r") == [b"two"]


def test_an_endless_line_is_dropped_whole_in_bounded_memory():
    reader = LineReader()
    for _ in range(1000):
        assert reader.feed(b"x" * 4096) == []
    assert len(reader.unfinished) == LONGEST_LINE + 1
    assert reader.feed(b"events 1 A 0badcafe\nnext\n") == [b"next"]


@given(st.lists(st.binary(max_size=200)))
def test_noise_reads_the_same_however_it_is_cut_and_never_spoils_the_next_line(chunks):
    chunks = [*chunks, b"\nevents 2 Aa 0badcafe\n"]
    reader = LineReader()
    lines = [line for chunk in chunks for line in reader.feed(chunk)]
    assert lines == LineReader().feed(b"".join(chunks))
    assert [parse(line) for line in lines][-1] == Report(2, "Aa", "0badcafe")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"pod 1 e661 7 AC 0badcafe", Greeting("e661", 7, "AC", "0badcafe")),
        (b"events 12 AaB 0badcafe", Report(12, "AaB", "0badcafe")),
    ],
)
def test_only_a_whole_line_means_anything(line, message):
    assert parse(line) == message
    for cut in range(1, len(line)):
        assert parse(line[:cut]) is None
        assert parse(line[cut:]) is None


def test_the_box_sends_only_printable_comments_and_ignores_their_echo():
    sent = protocol.hello("0badcafe") + protocol.lamp(True) + protocol.lamp(False)
    lines = LineReader().feed(sent)
    assert lines == [b"#hello 0badcafe", b"#lamp 1", b"#lamp 0"]
    assert [parse(line) for line in lines] == [None] * 3


def test_lines_left_over_from_an_earlier_box_count_for_nothing():
    talk = Talk()
    assert talk.say("pod 1 e661 0 - 0badcafe", "events 1 A 0badcafe", "events 1 A @") == []
    talk.say("pod 1 e661 2 - @")
    assert talk.say("events 3 AaB 0badcafe", "events 2 Aa @") == []
    assert talk.say("events 3 AaC @") == switches("C")


def test_a_repeated_report_or_greeting_doubles_nothing(talk):
    lines = ["events 1 A @", "pod 1 e661 1 A @", "events 1 A @", "events 2 Aa @", "events 1 A @"]
    assert talk.say(*lines) == switches("Aa")


def test_the_next_report_makes_up_for_lost_ones_in_order(talk):
    assert talk.say("events 1 A @", "events 5 AaCcB @") == switches("AaCcB")


def test_when_too_much_is_lost_the_box_lets_go_and_asks_again(talk):
    assert talk.say("events 9 aAaAaAaA @") == GONE
    talk.listen()
    assert talk.say("pod 1 e661 9 A @") == [Notice(0, "pod:e661", ""), Jammed(0, "pod:e661:a")]


def test_a_press_that_waited_out_a_silence_is_stale(talk):
    old_token = talk.token
    talk.clock = 2.1
    assert talk.say("events 2 Aa @") == GONE
    talk.listen()
    assert talk.token != old_token


def test_heartbeats_keep_a_quiet_pod_and_repeat_its_lamp(talk):
    for talk.clock in range(10):
        assert talk.say("events 0 - @") == []
        assert talk.listen(lit=True) == protocol.lamp(True)
        assert talk.listen(lit=True) == b""
    assert talk.listen(lit=False) == protocol.lamp(False)


def test_nothing_sent_to_a_pod_gives_its_press_away(talk):
    talk.listen()
    talk.say("events 1 B @")
    assert talk.listen() == b""


def test_a_silent_pod_is_greeted_for_as_long_as_it_takes(talk):
    for talk.clock in range(3, 100):
        assert talk.listen() == protocol.hello(talk.token)
    assert talk.say() == GONE


def test_a_stranger_is_given_up_after_twelve_greetings():
    talk = Talk()
    for talk.clock in range(1, 12):
        assert talk.listen() == protocol.hello(talk.token)
    talk.clock += 1
    with pytest.raises(NoPod, match="does not answer as a pod"):
        talk.listen()


def test_a_prompt_gets_one_restart_and_no_more():
    talk = Talk()
    talk.say(">>> #hello @")
    assert talk.listen() == b"\x04"
    talk.say(">>> #hello @")
    assert talk.listen() == b""


def test_another_version_is_refused_with_the_cure():
    with pytest.raises(NoPod, match="version 2 and the box speaks 1: run `mpremote"):
        Talk().say("pod 2 whatever comes next @")
