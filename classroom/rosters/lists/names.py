"""Getting the name alone out of a cell, and telling a child's name from other text."""

import re

from classroom.i18n.spelling import unaccented
from classroom.rosters.lists import headers, labels, leavers, remarks
from classroom.rosters.lists.headers import Kind
from classroom.rosters.lists.remarks import STAFF

_BULLET = r"[-–—*+•◦▪▫■□●○·‣⁃►▶➢➤→✓✔☐☑①-⑳㉑-㉟\ue000-\uf8ff]"
_MARKER = re.compile(
    rf"(?:{_BULLET}\s*(?:\[[ xX]?\]\s*)?|\[[ xX]?\]\s*|[a-z][.)]\s|\(?[a-zA-Z]\)\s"
    r"|(?:#|[Nn]o\.? ?|\()?(?:\d{1,2}(?:-|[.)-]? +)(?=\d)){0,3}\d{1,3}"
    r"(?:\s*[.):\-–]+\s*|번\s*|\s+|(?=[가-힣]{3}$)))(?=\S)"
)
_DATA = re.compile(
    r"[^\s(<\[]+@[^\s)>\]]+\.[^\s)>\]]+|https?://\S+"
    r"|\b\d{1,2} (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d{2,4}\b"
    r"|\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
    r"|(?:\b(?:ID|No)[:.#]? ?|#|\+|\b[A-Z]{1,2}-?|\b[a-z]|(?<![A-Za-z\d]))\d{3,}[\d-]*"
)
AND = re.compile(r"(?:^| )(?:and|ve|&) ")
_GENDER = "m|f|male|female|boy|girl|e|k|kiz|erkek|남|여|남자|여자|남성|여성"
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_KOREAN = re.compile("[가-힣]+")
_LONG_SURNAMES = ("남궁", "황보", "제갈", "선우", "독고")
_KOREAN_NAME = re.compile(
    f"(?:{'|'.join(_LONG_SURNAMES)}|[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노"
    "하곽성차주우구민진지엄채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용"
    r"예경봉사부나])[가-힣]{1,2}(?:\(.*\))?"
)

# The patterns below are matched against `unaccented` text.
_ADULT = re.compile(rf"{STAFF}|^(?:mr|mrs|ms|miss|mx|dr|prof)\b[. ]+\w|\(ta\)|\w (?:hanim|hoca)$")
_ADULT_ROLE = re.compile(
    rf"{STAFF}|\b(?:ta|tutor|manager|observer|designer|proctor|parent|guardian|relative|veli)\b"
    "|학부모|보호자|교직원"
)
_NOT_A_NAME = re.compile(
    r":|^#|^//|^t\.? ?c\.?$|^(?:student,? test|test student|manual posting|n/a|sum|count|mean)$"
    r"|^(?:date|points|page|boys|girls|absent|present|signature|kizlar|erkekler|kisi|imza|계|총원)$"
    r"|^(?:room|year|grade|term|subjects?|notes?|week|reminder)$"
    r"|\b(?:totals?|subtotal|average|class|classes|classlist|roster|register|school|academy"
    r"|elementary|primary|kindergarten|students|pupils|children|names|printed|generated|exported"
    r"|created|updated|report|attendance|confidential|semester|term|homeroom|records|rows"
    r"|sinif\w*|sube(?:si)?|\w*okulu|liste(?:si)?|toplam\w*|sayisi|mevcu[dt]u?|ogrenciler\w*)\b"
    r"|\b(?:page|year|grade|room|group|table|term|period|section|sayfa|grup) ?\d"
    r"|\b(?:\d(?:st|nd|rd|th)|first|second|third) grade|\d (?:boys|girls|ogrenci|kisi)\b"
    r"|\b(?:points possible|end of|as of|list of|number of)\b"
    r"|학년|학교|학급|명렬|명단|명부|출석부|합계|총계|소계|인원|[남여]학생|\d ?(?:명|반|모둠)"
)
_SENTENCE = re.compile(r"\b(?:that|this|the|is|are|for|from|with|by|in|on|at|to|of)\b")
_CLASS_CODE = re.compile(r"\d ?[-/]? ?[^\W\d]")
_FOOTNOTE = re.compile(r"\*+ ?=")
_MOST_WORDS = 9


def is_marked(cell: str) -> bool:
    """Whether the cell starts with a bullet or its number in a list."""
    return bool(_MARKER.match(cell))


def is_gender(cell: str) -> bool:
    return bool(re.fullmatch(_GENDER, unaccented(cell)))


def is_suffix(text: str) -> bool:
    return bool(_SUFFIX.fullmatch(text))


def is_korean(text: str) -> bool:
    return bool(_KOREAN.fullmatch(text))


def is_whole(name: str) -> bool:
    """Whether the name looks like a first name with its surname."""
    return " " in name or (is_korean(name) and len(name) > 2)


def could_be_surname(name: str) -> bool:
    return not is_korean(name) or len(name) == 1 or name in _LONG_SURNAMES


def korean_names_in(text: str) -> list[str]:
    """The names in "김하늘 이바다", where a space can only come between two children."""
    words = text.split()
    several = len(words) > 1 and sum(len(word) > 2 for word in words) * 2 > len(words)
    named = several and all(_KOREAN_NAME.fullmatch(w) and not is_only_a_remark(w) for w in words)
    return words if named else []


def is_only_a_remark(cell: str) -> bool:
    """Whether the cell is one such as "left in May" or "staff child", and names nobody."""
    text = remarks.split(cell)[0]
    capitals = (text.istitle() or text.isupper()) and " " in text
    if capitals and not re.search(STAFF, unaccented(text)):
        return leavers.has_left(text) is leavers.Says.YES
    return remarks.is_remark(text) and remarks.is_staff(text) is leavers.Says.NO


def could_be_name(cell: str) -> bool:
    """Stricter than `name_in`: for choosing among columns that have no headings."""
    name = name_in(cell)
    return (
        bool(re.search(r"[^\W\d_]", name))
        and not re.search(r"[\d_@]", name)
        and not is_gender(name)
        and not is_only_a_remark(cell)
        and unaccented(name)
        not in ("true", "false", "yes", "no", "y", "n", "x", "student", "active")
    )


def could_be_child(cell: str) -> bool:
    return could_be_name(cell) and not is_title_or_total(cell)


def name_in(cell: str) -> str:
    """The cell without list marks, numbers, dates and addresses. Empty if that is all it had."""
    text = cell[: remarks.LONGEST]
    if wrapped := re.fullmatch(r"=?\"([^\"]*)\"|'(.*)'|“(.*)”", text):
        text = "".join(filter(None, wrapped.groups()))
    word, _, number = text.partition(" ")
    if text.startswith("=") or (number.isdecimal() and headers.kind_of(word) is Kind.PERSON):
        return text
    if text[:1].isdecimal() and labels.is_group(text) and len(text.split()) <= 2:
        return text
    if _FOOTNOTE.match(text) or (_CLASS_CODE.fullmatch(text) and not is_korean(text[-1])):
        return ""
    text, data = _DATA.subn(" ", remarks.split(text)[0])
    text = text.strip()
    marker = _MARKER.match(text)
    text = text[marker.end() :] if marker else text
    text = re.sub(r"[(\[<]([^()\[\]<>]*)[)\]>]", _unless_empty_or_gender, text)
    words = re.split(" [-–—] ", text.strip(" ,;-–—/*"))[0].strip(" ,;").split()
    # A last letter is more often the initial that tells two Sams apart.
    if (data or marker) and len(words) > 1 and is_gender(words[-1]):
        initial = len(words[-1]) == 1 and words[-1].isascii() and not (data and len(words) > 2)
        words = words if initial else words[:-1]
    name = " ".join(words)
    if re.fullmatch("[가-힣](?: [가-힣]){1,3}", name):
        name = name.replace(" ", "")
    return name if re.search(r"[^\W\d_]", name) else ""


def _unless_empty_or_gender(brackets: re.Match[str]) -> str:
    inside = brackets[1].strip(" ,;")
    return " " if not inside or (is_gender(inside) and inside not in "EK") else brackets[0]


def in_spoken_order(name: str) -> str:
    """Turn "Maple, Zoë" into "Zoë Maple"."""
    parts = [part.strip() for part in name.split(",")]
    suffixes = [part for part in parts[1:] if is_suffix(part)]
    parts = [part for part in parts if part not in suffixes]
    if name.startswith("=") or len(parts) > 2 or not parts:
        return name
    return " ".join([joined(parts[-1], parts[0]) if len(parts) == 2 else parts[0], *suffixes])


def joined(given: str, family: str) -> str:
    if is_korean(given) and is_korean(family):
        return family + given
    return f"{given} {family}".strip()


def is_adult(text: str) -> bool:
    return bool(_ADULT.search(unaccented(text[: remarks.LONGEST])))


def is_adult_role(cell: str) -> bool:
    return bool(_ADULT_ROLE.search(unaccented(cell))) and not remarks.is_about_a_child(cell)


def is_staff_heading(text: str) -> bool:
    """Whether the text is a job and nothing more, as over or under a teacher's name."""
    job = re.sub(r"^(?:class|sinif|okul) |:$", "", unaccented(text))
    return bool(re.fullmatch(STAFF, job))


def is_title_or_total(name: str) -> bool:
    return not name.startswith("=") and (
        bool(_NOT_A_NAME.search(unaccented(name)))
        or len(name.split()) > _MOST_WORDS
        or (len(name.split()) > 2 and bool(_SENTENCE.search(name)))
        or headers.is_heading(name)
        or labels.is_group(name)
        or leavers.heads_leavers(name)
    )
