"""Telling a teacher's remark from the name that it follows, and whether it is about an adult."""

import re

from classroom.i18n.spelling import unaccented
from classroom.rosters.lists import leavers
from classroom.rosters.lists.leavers import Says

# The patterns are matched against `unaccented` text.
STAFF = (
    r"\b(?:(?:co|head|editing)?teachers?|instructor|assistant|aide|principal|staff"
    r"|admin(?:istrator)?|(?:ogretmen|mudur)(?!oglu)\w*)\b|담임|교사\b|선생님|교장\b|교감\b"
)
_JOB = re.compile(
    r"(?:(?:class(?:room)?|head|lead|main|co|non|editing|student|trainee|supply|substitute|cover"
    r"|teaching|teacher['’]?s?(?= (?:aide|assistant))|learning|support|deputy|vice|school|our|the"
    r"|new|homeroom|form|year|grade|part time|music|art|pe|maths?|english|reading|sen|\d\w*"
    r"|sinif|okul|rehber|stajyer|yardimci|ucretli|brans|ingilizce|muzik)[ .-]+)*"
    rf"(?:{STAFF})(?: (?:member|yardimcisi))?"
    r"|(?:\w+ )?\w{0,3}(?:담임|교사|선생님|교장|교감)(?: ?(?:교사|선생님))?"
)
_ABOUT_A_CHILD = re.compile(
    r"\b(?:child|kid|son|daughter|grand\w+|niece|nephew|twin|sibling|brother|sister|pet|helper"
    r"|mum|mom|mother|dad|father|aunt|uncle|family)s?\b|\bparents?(?:['’]s)? \w|\w parent"
    r"|\b(?:needs?|has|with|near|by|to|see|ask|tell|per|from|likes?|helps?|sits?|is|are)\b|1:1"
    r"|support$|concern|: ?m(?:rs?|s|iss)\b|\bveli \w|\bvar$"
    r"|\b(?:cocu[gk]|kizi|oglu|yegen|torun|kardes|anne|baba|velisi|ailesi|yakini|gorus|yanin)\w*"
    r"|자녀|아들|딸|조카|손[자녀]|엄마|아빠|어머니|아버지|부모[가님]|\b[부모]\b|도우미|상담|추천|필요|관찰|지원$"
)
_USUAL = re.compile(
    r"\b(?:joined|absent|allerg\w+|asthma|glasses|lefty|leftie|twin|eal|esl|iep|alerji\w*|gozluklu"
    r"|kaynastirma|1:1)\b|전입|왼손|알레르기|모둠장|쌍둥이|결석|조퇴|자녀\b|\b(?:부?[반회]장|조장|안경)\b"
)
# Remarks in brackets, but Şen, Solak and New are also surnames.
_USUAL_IN_BRACKETS = re.compile(r"new|ell|send?|captain|leader|solak|yeni|baskan|sozcu|yazici|ikiz")
_SET_APART = re.compile(r"\s*(?:[(\[]((?:[^()\[\]]|\([^()]*\))*)[)\]]|\*+([^*]+)\**$)")
_AFTER_A_MARK = re.compile(r" [-–—] | ?(?:[–—:]|-+>|→|※) ?|, | /|(?<=[가-힣])[-/]| -|- ")
_RUNS_ON = re.compile(
    r"(?<=\w) (?=(?:has )?(?:left|LEFT|leaving|moved|MOVED)\b"
    r"|(?i:withdrawn|transferred|nak[iİ]l|ayrıldı|ayrildi|okuldan)\b|전출|전학(?:\b|[생감])|전입|자퇴)"
    r"|(?<=\w) (?=(?i:teacher['’]s|staff|öğretmen) (?i:child|kid|son|daughter|çocuğu|kızı|oğlu))"
    r"|(?<=[가-힣]{3}) (?=(?:교사|교직원|선생님) ?(?:자녀|아들|딸))"
)
_STARTS_A_REMARK = re.compile(
    r"(?i)(?:mum|mom|mother|dad|father|family|parents|has|feels|sits|deaf|erken|anne baba|okuldan"
    r"|başka|타교|형이|동생이|해외|\w+학교로?|\w+으로) "
)
LONGEST = 400


def is_about_a_child(remark: str) -> bool:
    """Whether any adult in the remark is someone else: "staff child", "needs an aide"."""
    return bool(_ABOUT_A_CHILD.search(unaccented(remark[:LONGEST])))


def is_staff(remark: str) -> Says:
    """Whether the remark gives the job of the person whom it stands beside."""
    text = unaccented(remark[:LONGEST])
    if "@" in text or not re.search(rf"{STAFF}|^ta$", text) or is_about_a_child(text):
        return Says.NO
    first = re.split(r"[,;(/]| - ", text.strip("()"))[0].strip(" .")
    return Says.YES if _JOB.fullmatch(first) else Says.PERHAPS


def is_remark(text: str) -> bool:
    """Whether the text has words that are common in a remark, and rare in a name."""
    plain = unaccented(text[:LONGEST])
    return (
        bool(_USUAL.search(plain))
        or leavers.is_mentioned(plain)
        or bool(re.search(STAFF, plain) and (is_about_a_child(plain) or _JOB.fullmatch(plain)))
    )


def is_phrase(text: str) -> bool:
    """Whether the text is several words, and written as a sentence is."""
    words = text.split()
    small = words[-1:] if len(words) == 2 else words[1:]
    return any(word.islower() for word in small) and "@" not in text


def split(cell: str) -> tuple[str, list[str]]:
    """A cell such as "Ada Lin (left in May)" as its name and its remarks."""
    found = []

    def unless_a_remark(apart: re.Match[str]) -> str:
        inside = (apart[1] or apart[2] or "").strip()
        usual = _USUAL_IN_BRACKETS.fullmatch(unaccented(inside))
        if not (usual or is_remark(inside) or is_phrase(inside) or is_staff(inside) is not Says.NO):
            return apart[0]
        found.append(inside)
        return " "

    text = cell[:LONGEST]
    if not re.search(r"\w", _SET_APART.sub("", text)):
        return text, []
    text = _SET_APART.sub(unless_a_remark, text).strip()
    runs_on = [] if _STARTS_A_REMARK.match(text) else _RUNS_ON.finditer(text)
    for mark in (*_AFTER_A_MARK.finditer(text), *runs_on):
        name, rest = text[: mark.start()], text[mark.end() :]
        dashed = mark[0] in (" - ", " – ", " — ")
        if re.search(r"[^\W\d]{2}", name) and (dashed or is_remark(rest)):
            return name, [rest, *found]
    return text, found
