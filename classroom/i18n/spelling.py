"""When two spellings are the same word."""

import re
import unicodedata

# Turkish pairs I with ı and İ with i, so only one letter for all four ignores case everywhere.
_EVERY_I = str.maketrans("İı", "ii")
# Unicode does not count these as a letter with an accent, or these apostrophes as marks.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("\N{MODIFIER LETTER APOSTROPHE}\N{MODIFIER LETTER TURNED COMMA}`", "'")
)


def fold(text: str) -> str:
    """The text without the differences of letter case, spacing and Unicode form."""
    plain = unicodedata.normalize("NFKC", text).translate(_EVERY_I).casefold()
    return " ".join(plain.replace("i\N{COMBINING DOT ABOVE}", "i").split())


def unaccented(text: str) -> str:
    """Folded, and without accents, which people and old programs leave out."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFD", fold(text))
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))


def bare(name: str) -> str:
    """Unaccented, and without spaces or punctuation: O’Brien is OBrien, but Ann A. is not Anna."""
    letters = unaccented(name).translate(_PLAIN)
    words = "".join(" " if unicodedata.category(c)[0] == "P" else c for c in letters).split()
    if len(words) > 1 and len(words[-1]) == 1 and words[-1].islower():
        words[-1] = f" {words[-1]}"
    return "".join(words) or fold(name)


def alphabetical(text: str) -> tuple[str, str]:
    """A sorting key. SQLite's own order puts Zoë before ada, and Öykü after both."""
    return unaccented(text), fold(text)
