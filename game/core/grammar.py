"""Puts values into a sentence in the forms that it asks for. docs/languages.md has the notation."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

# A slot, with its forms after colons, or else a word for each plural form after bars.
SLOT = re.compile(r"\{(\w+)(?:[:|][^{}]*)?\}")
# A Korean particle is written in both its shapes: the one that follows a consonant comes first.
PARTICLE = r"을\(를\)|이\(가\)|은\(는\)|과\(와\)|\(으\)|\(이\)"
SLOT_AND_PARTICLE = re.compile(rf"\{{(\w+)([:|][^{{}}]*)?\}}(?:([”’\"')\]」』]*)({PARTICLE}))?")
LOWER, CAPITAL, RUN_ON = LETTER_CASES = ("lower", "capital", "run_on")
LEADING_ICON = re.compile("\ue000[^\ue002]*\ue002\\s*")  # As game/kit/text.py marks one.
SPOKEN = " spoken"  # The form that is read out, with words in place of icons.

FIRST_SYLLABLE, SYLLABLES, FINALS = ord("가"), 11172, 28  # Unicode orders them by their final consonant last.
RIEUL = 8  # The final ㄹ, after which (으) is dropped as after a vowel.
DIGITS = "영일이삼사오육칠팔구"  # The tens, hundreds and thousands end in a consonant, as 0 does.
LAST_LETTER = re.compile(r"(\w)\W*$")


class Phrase(str):
    """Words in their first form, which can give their other forms."""

    in_form: Callable[[str], str]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def phrase(in_form: Callable[[str], str]) -> Phrase:
    """`in_form` is given a form's name, or an empty one for the first form."""
    made = Phrase(in_form(""))
    made.in_form = in_form
    return made


def inflected(value: object, form: str) -> str:
    """A value in that form, if it has forms."""
    return value.in_form(form) if form and isinstance(value, Phrase) else str(value)


def combined(make: Callable[..., str], *parts: str) -> str:
    """What `make` makes of the parts. It keeps their forms, which an f-string or `str.join` would lose."""
    if any(isinstance(part, Phrase) for part in parts):
        return phrase(lambda form: make(*(inflected(part, form) for part in parts)))
    return make(*parts)


def decorated(decorate: Callable[[str], str], words: str, icon_name: Callable[[], str] | None = None) -> str:
    """As `combined`, for an icon that goes with words. If it replaces them, a particle follows the icon's name."""

    def in_form(form: str) -> str:
        if form != SPOKEN:
            return decorate(inflected(words, form))
        return icon_name() if icon_name and words[-1:] not in decorate(words) else inflected(words, form)

    return phrase(in_form) if isinstance(words, Phrase) else decorate(words)


def plural_index(plurals: Mapping[str, str], count: object) -> int:
    """Which of a language's plural forms a number takes. The last takes what no other does."""
    digits, last = str(count), len(plurals) - 1
    return next((index for index, pattern in enumerate(plurals.values()) if re.fullmatch(pattern, digits)), last)


def filled(
    sentence: str,
    values: Mapping[str, Any],
    form: str,
    plurals: Mapping[str, str],
    names: Callable[[], Collection[str]],
) -> str:
    """A slot that asks for no form takes the sentence's own. `names` gives the words that keep their capital."""

    def fill(slot: re.Match[str]) -> str:
        name, asks, closing, particle = slot.groups("")
        value = values[name]
        if asks.startswith("|"):
            return asks[1:].split("|")[plural_index(plurals, str(value).lstrip("+−-"))] + closing + particle
        text = _as_asked(value, asks[1:].split(":"), form, names) if asks else inflected(value, form)
        if not particle:
            return text
        return text + closing + particle_after(text if text[-1:].isalpha() else inflected(value, SPOKEN), particle)

    return SLOT_AND_PARTICLE.sub(fill, sentence)


def _as_asked(value: object, asks: list[str], form: str, names: Callable[[], Collection[str]]) -> str:
    text = inflected(value, next((ask for ask in asks if ask not in LETTER_CASES), form))
    start = icon.end() if (icon := LEADING_ICON.match(text)) else 0
    if CAPITAL in asks:
        return text[:start] + text[start : start + 1].upper() + text[start + 1 :]
    if LOWER in asks or (RUN_ON in asks and text.partition(" ")[0].rstrip(",") not in names()):
        return text[:start] + text[start : start + 1].lower() + text[start + 1 :]
    return text


def particle_after(word: str, both: str) -> str:
    """The shape that suits the word's last sound. Both stay after a word whose sound is not known, as is the custom."""
    last = LAST_LETTER.search(word)
    letter = last[1] if last else " "
    place = ord(DIGITS[int(letter)] if letter in "0123456789" else letter) - FIRST_SYLLABLE
    if not 0 <= place < SYLLABLES:
        return both
    after_vowel = place % FINALS == 0 or (both == "(으)" and place % FINALS == RIEUL)
    if both.startswith("("):
        return "" if after_vowel else both[1]
    return both[2] if after_vowel else both[0]
