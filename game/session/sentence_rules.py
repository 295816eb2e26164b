"""What a translated sentence must keep of the English one, and what it may ask of its slots."""

import re
from collections.abc import Collection, Mapping
from functools import cache

from game.core.dates import DATE_FORMAT, check_date_format
from game.core.errors import BadInput, quote, unknown
from game.core.grammar import LETTER_CASES, SLOT
from game.core.schema import read
from game.core.text import KEY_NAME, additions, english, with_additions
from game.session.lessons import kind_of_sentence, lesson_sentences

# What code reads in a sentence: a slot, and in the rules reference an icon or a line that asks for a table.
MARK = re.compile(rf"{SLOT.pattern}|(<[\w.]+>|^=.*(?:\n +.*)*)", re.MULTILINE)
ASKING = re.compile(r"\{(\w+)([:|])([^{}]*)\}")
SIGNS = re.compile("[{<=]")  # A sentence with none of these has no marks.
COUNT = "{count}"
TYPED = ("seat",)  # Slots for a name that a player typed, whose forms and gender are not known.
TERMS = re.compile(r"(reference\.page\..*)\.terms")  # A language may need more of these than English has.


@cache
def originals() -> Mapping[str, list[str]]:
    """Each English sentence and remark, in all its plural forms."""
    own, found = english().own, dict[str, list[str]]()
    for key, sentence in own.items():
        stem = key.rpartition(".")[0]
        found.setdefault(stem if f"{stem}.other" in own else key, []).append(sentence)
    return found | {key: [text] for key, text in additions().items()}


class SentenceRules:
    def __init__(self, plurals: Collection[str], forms: Collection[str]) -> None:
        self._plurals, self._forms = plurals, dict.fromkeys((*forms, *LETTER_CASES))

    def checked(self, key: str, sentence: str) -> str:
        """The sentence as it will be used. Raises `BadInput` if it breaks a rule."""
        known, (stem, _, form) = originals(), key.rpartition(".")
        for mark in KEY_NAME.finditer(sentence) if "[[" in sentence else ():
            if f"key_names.{mark[1]}.pc" not in known or key.startswith("key_names."):
                raise BadInput("bad.language.key_name", value=quote(mark[0]))
        if key == DATE_FORMAT:
            check_date_format(sentence)
        if key in known:
            return self._like(sentence, known[key], is_form=False)
        if stem in known:
            if not _is_counted(known[stem]):
                raise BadInput("bad.language.uncounted")
            if form not in self._plurals:
                raise unknown(form, self._plurals, is_key=True)
            return self._like(sentence, known[stem], is_form=True)
        if (page := TERMS.fullmatch(key)) and f"{page[1]}.lead" in known:
            return self._like(sentence, [""], is_form=False)
        if not key.startswith("lesson."):
            raise unknown(key, (other for other in known if other[0] == key[:1]), is_key=True)
        if not (kind := kind_of_sentence(key)):
            raise unknown(key, lesson_sentences(), is_key=True)
        read(kind, sentence, {})
        return sentence

    def _like(self, sentence: str, in_english: list[str], is_form: bool) -> str:
        if not SIGNS.search(sentence + "".join(in_english)):
            return sentence
        for slot in ASKING.finditer(sentence):
            self._check_asked(*slot.groups())
        _check_marks(with_additions(sentence), in_english, is_form)
        for slot in ASKING.finditer(in_english[0]):  # A plain slot starts with the same kind of letter as in English.
            sentence = sentence.replace(f"{{{slot[1]}}}", slot[0])
        return sentence

    def _check_asked(self, name: str, sign: str, asks: str) -> None:
        if sign == "|":
            if asks.count("|") + 1 != len(self._plurals):
                raise BadInput("bad.language.word_count", value=quote(asks), known=", ".join(self._plurals))
        elif name in TYPED:
            raise BadInput("bad.language.typed", value=quote(f"{{{name}}}"))
        else:
            for ask in asks.split(":"):
                if ask not in self._forms:
                    raise unknown(ask, self._forms)


def _is_counted(forms: list[str]) -> bool:
    return len(forms) > 1 or COUNT in forms[0]


def _marks(sentence: str) -> set[str]:
    return {f"{{{slot}}}" if slot else other for slot, other in MARK.findall(sentence)}


def _check_marks(sentence: str, forms: list[str], is_form: bool) -> None:
    """A plural form may leave its number out, as "a Genius" does."""
    found, marks = _marks(sentence), [*map(_marks, forms)]
    if found == marks[-1] and len(marks) == 1:
        return
    allowed = set.union(*marks, {COUNT} if _is_counted(forms) else set())
    if extra := sorted(found - allowed):
        known = ", ".join(sorted(allowed))
        raise BadInput("bad.language.extra" if known else "bad.language.no_marks", value=quote(extra[0]), known=known)
    if missing := sorted(set.intersection(*marks) - found - ({COUNT} if is_form else set())):
        raise BadInput("bad.language.missing", value=quote(missing[0]))
