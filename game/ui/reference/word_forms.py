"""Tells when two words are forms of one, from the current language's endings and the words that it declines."""

import re
import unicodedata
from functools import lru_cache

from game.core.grammar import SLOT
from game.core.text import Language, language

STROKED = str.maketrans("łøđ", "lod", "’'")  # Unicode does not take these letters apart.
SHORTEST_STEM = 3  # Letters. A Korean syllable counts as its two or three.


def folded(text: str) -> list[str]:
    """A text's words, without case or accents."""
    letters = (letter for letter in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(letter))
    return re.findall(r"\w+", "".join(letters).translate(STROKED))


def stems(word: str) -> frozenset[str]:
    """A folded word, its other known forms, and what is left of each without an ending. Forms of a word share one."""
    return _stems(language(), word)


@lru_cache(16384)
def _stems(own: Language, word: str) -> frozenset[str]:
    endings, declined = _tables(own)
    return frozenset(
        form[:length]
        for form in declined.get(word, (word,))
        for length in range(min(SHORTEST_STEM, len(form)), len(form) + 1)
        if form[length:] in endings
    )


@lru_cache(1)
def _tables(own: Language) -> tuple[set[str], dict[str, set[str]]]:
    """The endings; and for each declined word all its forms, as a stem may change too."""
    declined: dict[str, set[str]] = {}
    for key, forms in own.forms.items():
        rows = [folded(SLOT.sub("", form)) for form in forms.values()]
        if key.startswith(("name.", "item.")) and len(set(map(len, rows))) == 1:
            for words in zip(*rows, strict=True):
                for word in words:
                    declined.setdefault(word, set()).update(words)
    return {"", *("".join(folded(ending)) for ending in own.endings)}, declined
