"""When two spellings are the same word."""

import unicodedata

# Turkish pairs I with ı and İ with i, so only one letter for all four ignores case everywhere.
_EVERY_I = str.maketrans("İı", "ii")


def fold(text: str) -> str:
    """The text without the differences of letter case, spacing and Unicode form."""
    plain = unicodedata.normalize("NFKC", text).translate(_EVERY_I).casefold()
    return " ".join(plain.replace("i\N{COMBINING DOT ABOVE}", "i").split())
