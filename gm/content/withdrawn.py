"""What the X-card has withdrawn, as fingerprints: enough to recognise a passage, and nothing that can be read."""

from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

from gm.base.text import longest_fragment, words

RUN = 3  # words
Fingerprint = frozenset[int]


@lru_cache(maxsize=1024)
def fingerprint(text: str) -> Fingerprint:
    said = words(text)
    runs = (" ".join(said[start : start + RUN]) for start in range(max(1, len(said) - RUN + 1)))
    return frozenset(crc32(run.encode()) for run in runs if run)


@lru_cache(maxsize=4096)
def _of_a_template(template: str) -> Fingerprint:
    return fingerprint(longest_fragment(template))


class Withdrawn:
    def __init__(self, fingerprints: Iterable[Fingerprint] = ()) -> None:
        self.fingerprints = tuple(dict.fromkeys(fingerprints))

    def __contains__(self, template: str) -> bool:
        """Whether this text, whatever filled its slots, was part of a withdrawn passage."""
        if not self.fingerprints:
            return False
        own = _of_a_template(template)
        return bool(own) and any(own <= passage for passage in self.fingerprints)

    def plus(self, passages: Iterable[str]) -> "Withdrawn":
        return Withdrawn((*self.fingerprints, *map(fingerprint, passages)))
