"""The Trait list. A change to it costs the same however long it is, where a dict's would not."""

from collections.abc import Iterator, Mapping

from rpds import HashTrieMap

from companion.api import words


class Traits(Mapping[str, str]):
    """Each word as typed, by its folded form, oldest first."""

    def __init__(self, listed: "HashTrieMap[str, tuple[int, str]] | None" = None, added: int = 0):
        self._listed, self._added = listed or HashTrieMap(), added

    def plus(self, word: str) -> "Traits":
        return Traits(self._listed.insert(words.folded(word), (self._added, word)), self._added + 1)

    def minus(self, word: str) -> "Traits":
        return Traits(self._listed.remove(words.folded(word)), self._added)

    def __getitem__(self, folded: str) -> str:
        _age, word = self._listed[folded]
        return word

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._listed, key=self._listed.__getitem__))

    def __len__(self) -> int:
        return len(self._listed)

    def __repr__(self) -> str:
        return repr(dict(self))
