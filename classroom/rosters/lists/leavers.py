"""Whether a remark says that a child has left the class."""

import enum
import re

from classroom.i18n.spelling import unaccented
from classroom.rosters.lists import headers


class Says(enum.Enum):
    """What a remark says of a question, such as whether a child has left."""

    NO = enum.auto()
    PERHAPS = enum.auto()
    YES = enum.auto()


# The patterns are matched against `unaccented` text.
MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
    "|ocak|subat|mart|nisan|mayis|haziran|temmuz|agustos|eylul|ekim|kasim|aralik"
)
_WHEN = re.compile(
    r"\d[\d./-]*(?:st|nd|rd|th|['’][dt][ae]n?|(?:학기|[년월일])?(?:자로?|에|부터)?)"
    rf"|\b(?:(?:{MONTH})(?:['’]?[dt][ae])?|(?:on|in|at|as of|since|after|before|from)(?= (?:the )?"
    rf"(?:\d|{MONTH}|last|end|half|term|year|christmas|easter|autumn|fall|winter|spring"
    "|summer))|by (?:parents?|family)"
    "|the|this|our|last|end of|mid|half|term|week|month|year|semester|break|holidays?|christmas"
    "|easter|autumn|fall|winter|spring|summer|has|have|now|already|recently|student|pupil|he|she"
    r"|tarihinde|ayinda|gecen|donem\w*|hafta|ogrenci|지난\w*|학기 ?[중말초]|[말초])\b"
)
_GONE = re.compile(
    r"(?:left|quit|exited|departed|withdrawn|withdrew|removed|dropped|unenroll?ed)"
    r"(?: (?:from )?(?:school|class|roll|register|roster|district|us|area|country|town))?"
    r"|left (?:for|to (?:go|move|join|live|attend)) .+|leaver|dropped out|gone|emigrated.*|w d"
    r"|(?:taken )?off roll|disenroll?ed|deregistered|relocated(?: to .+)?|not (?:enrolled|on roll)"
    r"|transferr?ed(?: (?:out|away|schools?|to)\b.*)?|transfer out|changed schools?"
    r"|(?:family )?moved(?: (?:away|abroad|overseas|out of (?:state|district|area|town))\b.*)"
    r"|moved(?: out| schools?)?|(?:moved|gone|went) to .*(?:school|primary|elementary|academy).*"
    r"|no longer (?:(?:in|at|on) (?:my )?(?:class|school|roll)|attend\w*(?: school)?|enrolled|here"
    r"|with us)|not (?:in|at) (?:my )?(?:class|school) any ?more"
    r"|(?:(?:okul|sinif)\w* |nakil ile |nakille |naklen )?ayril(?:di|mis|mistir|an)"
    r"|(?:\w+(?:['’]\w+)? ){0,3}(?:nakil|nakli|naklen|nakille)"
    r"(?: (?:ile |olarak )?(?:gitti|giden|gitmistir|oldu|edildi|aldi|alindi|yapildi))?"
    r"|(?:\w+ ){0,3}nakledildi|(?:kaydi\w*|kayit) (?:silindi|sildirdi|alindi|aldi|aldirdi)"
    r"|(?:\w+(?:['’]\w+)? ){0,2}tasindi|gitti|baska (?:bir )?\w+ (?:gitti|gecti)|tasdikname.*"
    r"|okulu birakti|(?:okul|sinif|sube) degistirdi|ilisigi kesildi"
    r"|(?:\w+ ){0,3}\w*?(?:전출|전학|자퇴|퇴학|제적)"
    r" ?(?:감|갔\w+|간 학생|함|했\w+|됨|처리\w*|완료|나감)?"
    r"|전출[생자]|(?:취학 ?)?유예|취학 ?면제|정원 ?외(?: ?관리)?"
    r"|해외 ?이[주민]|이[사민] ?(?:감|갔\w+)"
)
_MENTIONED = re.compile(
    r"\b(?:left|leav(?:er|es|ing)|will leave|mov(?:ed|ing)|transfer\w*|withdr[ae]w\w*|off roll"
    r"|no longer (?:in|at|on|attend\w*)|relocat\w+|ayril\w+|nakil\w*|nakl[ie]\w*"
    r"|wd|inactive|last day|home[ -]?(?:educat|school)\w+"
    r"|tasin(?:di|acak|iyor|ma)\w*)\b|전출|자퇴|전학(?:\b|[생감갔간옴온와왔예함했])|이[사민] ?예정"
)
_HARMLESS = re.compile(
    r"\bleft[ -]?(?:hand\w*|foot\w*|side|eye|ear|arm|leg|wrist|early|behind|out|it|his|her|a)\b"
    r"|\b(?:on|to|from|sits?|seat|front|back|far)(?: the)? left\b|\bright\b|\bleft(?:y|ie)\b"
    r"|\b(?:early|lunch\w*|today|coat|bag|book\w*|homework|at home|dentist|doctor|appointment)\b"
    r"|\d:\d\d|\d ?[ap]m\b|\bat \d\d?(?:$| on)|\b(?:table|seat|desk|group|front|level|set|row)\b"
    rf"|\b(?:moved|transfer\w*) (?:in(?! (?:{MONTH})\b)|here|from|up|down)\b|\bfor (?:pe|speech)\b"
    r"|\b(?:mum|mom|mother|dad|father|parents|brother|sister|sibling)(?: has| have)? (?:left|mov)"
    r"|\b(?:erken|bugun|saat|gel(?:di|en|mis)\w*|anne\w*|baba\w*|ebeveyn\w*|esinden|siraya)\b"
    r"|\b(?:masaya|gruba|bobrek|organ|ilik)\b"
    r"|전입|전학생|전학 ?[옴온와왔]|이사 ?[옴온와왔]|취소|조퇴"
    r"|\b(?:형|누나|언니|오빠|동생)[이가은는]? "
)
_UNSETTLED = re.compile(
    r"\?|\b(?:returned|returning|rejoin\w*|came back|now back|re-?enroll?ed|maybe|possibly"
    r"|quiet|shy|anxious|geri|dondu)\b|예정|희망|복귀|복학"
    rf"|(?:moved|transferred) in (?:{MONTH})"
)
_CLAUSE_END = re.compile(r"[,;:()\[\]!]|\.(?!\d)| [-–—/] |(?<=[^\W\d]{3})/|\band\b")
_LEAVING_HEADING = re.compile(
    r"(?:has)?left(?:on|school|date)?|leavers?|date(?:of)?(?:left|leaving|withdra\w+)"
    r"|(?:leaving|leave|exit|withdrawal|withdraw)date|withdrawn|transferred(?:out)?"
    r"|전출(?:일자?|여부)?|ayrildi(?:mi)?|(?:ayrilis|ayrilma|nakil)tarihi"
)
_STAYING_HEADING = re.compile("(?:is)?active|enrolled|onroll|aktif(?:mi)?|재학(?:여부)?")
GONE_STATUS = re.compile(
    "tobedeleted|deleted|inactive|withdrawn|left|leaver|transferred( out)?|pasif|ayrildi|전출"
)
_NO = re.compile(r"no?|false|0|hayir|h|아니[오요]")
_YES = re.compile(r"y(?:es)?|true|evet|e|예|[xo1✓✔○]|.*\d[./ -].*\d.*")
_SECTION = re.compile(
    r"leavers|(?:former|past|withdrawn|transferred|inactive) (?:pupils|students)"
    r"|(?:ayrilan|nakil giden)(?:lar|ler| ogrenciler)|전출 ?(?:학생|[생자])?(?: ?명단)?"
)


def has_left(remark: str) -> Says:
    text = unaccented(remark)
    clauses = [clause for clause in _CLAUSE_END.split(text) if not _HARMLESS.search(clause.strip())]
    bare = [" ".join(re.findall(r"[\w'’]+", _WHEN.sub(" ", clause))) for clause in clauses]
    to_a_place = any("moved to" in c for c in clauses) and re.search("(?i:moved) to [A-Z]", remark)
    if to_a_place or any(map(_GONE.fullmatch, bare)):
        # "Left, 2:30, dentist" and "left (then returned)" are less than they begin with.
        mixed = _UNSETTLED.search(text) or _HARMLESS.search(text)
        return Says.PERHAPS if mixed and not _is_beyond_doubt(text) else Says.YES
    return Says.PERHAPS if any(map(_MENTIONED.search, clauses)) else Says.NO


def _is_beyond_doubt(text: str) -> bool:
    plain = re.search(r"left (?:the )?school|withdrawn|transferred out|전출|nakil gitti", text)
    return bool(plain) and not (_UNSETTLED.search(text) or re.search("전출.*(?:전입|취소)", text))


def is_mentioned(text: str) -> bool:
    """Whether the text has a word for leaving, in whatever sense."""
    return bool(_MENTIONED.search(unaccented(text))) or has_left(text) is not Says.NO


def mark_under(heading: str) -> re.Pattern[str] | None:
    """What marks a leaver under a heading such as "Date left" or "Active"."""
    word = headers.key(heading)
    if _STAYING_HEADING.fullmatch(word):
        return _NO
    return _YES if _LEAVING_HEADING.fullmatch(word) else None


def heads_leavers(text: str) -> bool:
    words = unaccented(text).strip(" :-=*[]<>()")
    return bool(_SECTION.fullmatch(words)) or (
        bool(re.match(r"(?:left|withdrawn|transferred|moved|no longer|nakil|ayrildi)\b", words))
        and has_left(words) is Says.YES
    )
