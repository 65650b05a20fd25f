"""When two spellings are the same word."""

import re
import unicodedata

# Turkish pairs I with ı and İ with i, so only one letter for all four ignores case everywhere.
_EVERY_I = str.maketrans("İı", "ii")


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


def alphabetical(text: str) -> tuple[str, str]:
    """A sorting key. SQLite's own order puts Zoë before ada, and Öykü after both."""
    return unaccented(text), fold(text)
