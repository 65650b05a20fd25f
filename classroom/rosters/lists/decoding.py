"""Finding a text file's encoding.

A class list is a few dozen proper names, too little for charset-normalizer to tell Turkish from
Western European or Mac Roman. So the encodings that our schools use are tried first, and judged by
whether the words that come out are spelled like names.
"""

import codecs
import re

import charset_normalizer
from django.utils.translation import gettext as _

from classroom.rosters.lists.sheets import ListError

_LIKELIEST_FIRST = ("cp949", "cp1254", "cp1252", "mac_roman", "mac_turkish", "cp857", "cp1250")
_TURKISH = set("çğıİöşüâîûÇĞÖŞÜÂÎÛ")
_OTHER_ACCENTS = """àâæçéèêëîïôœùûüÿ áéíóúüñàèìòùï áâãàçéêíóôõú äöüßåæøé áéíóúýþæöð ąćęłńóśźż
    áčćďđéěíňóřšťúůýž"""
_ALPHABETS = [_TURKISH, *(set(letters + letters.upper()) for letters in _OTHER_ACCENTS.split())]
_WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f\xa0])+")
_APOSTROPHE = re.compile(r"(?<=^[A-Za-z])[’´]|(?<=[A-Za-z])’(?=[A-Z]|s$)")
_PUNCTUATION = set("•·–—…°※○●■□△▶")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 50_000


def decode(data: bytes) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeError:
        raise _not_text() from None
    text = text.rstrip("\x00\x1a")
    if len(_CONTROL.findall(text)) > len(text) // 50:
        raise _not_text()
    return text.lstrip("\ufeff")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(data) % 2 == 0 and data.rstrip(b"\0").count(0) > len(data) // 50:
        return "utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"
    if data.startswith(codecs.BOM_UTF8) or _decoded(data, "utf-8"):
        return "utf-8"
    scores = {encoding: _share_of_names(_decoded(data, encoding)) for encoding in _LIKELIEST_FIRST}
    best = max(scores, key=lambda encoding: scores[encoding])
    if scores[best] > 0.6:
        return best
    guess = charset_normalizer.from_bytes(data).best()
    return guess.encoding if guess else best


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return ""


def _share_of_names(text: str) -> float:
    """Of the words that are not plain ASCII, the share that could be names."""
    start = re.search(r"[A-Za-z]{0,20}[^\x00-\x7f]", text)
    text = text[start.start() :] if start else ""
    words = [word for word in _WORD.findall(text[:_SAMPLE]) if not word.isascii()]
    return sum(map(_could_be_a_name, words)) / len(words) if words else 0


def _could_be_a_name(word: str) -> bool:
    parts = _APOSTROPHE.split(word.lstrip("•“").rstrip("”"))
    return set(word) <= _PUNCTUATION or _is_korean(word) or all(map(_is_latin, parts))


def _is_korean(word: str) -> bool:
    # Latin letters misread as CP949 give rare syllables, which EUC-KR spells out in eight bytes.
    return all("가" <= letter <= "힣" and len(letter.encode("euc_kr")) == 2 for letter in word)


def _is_latin(word: str) -> bool:
    accented = [letter for letter in word if not letter.isascii()]
    if not accented:
        return True
    stem = re.sub("^Ma?c(?=[A-Z])", "", word)
    return (
        any(alphabet.issuperset(accented) for alphabet in _ALPHABETS)
        and (stem.isupper() or stem[1:].islower() or len(stem) == 1)
        and (len(accented) < len(word) or len(word) <= 2)
        and word[0] not in "ğĞ"
    )


def _not_text() -> ListError:
    return ListError(
        _("This file is not text or a spreadsheet, or it is damaged. Use TXT, CSV, XLSX or XLS.")
    )
