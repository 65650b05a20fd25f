"""What teachers call the groups of a class, in English, Korean and Turkish."""

import re

from classroom.i18n.spelling import unaccented

# The patterns are matched against `unaccented` text.
_GROUP = "tables?|groups?|teams?|grup|grubu|masasi|kumesi|takim|takimi"
# These are also names, or everyday words, so they need a number or a colour beside them.
_PLACE = "row|desk|pod|set|house|pair|partner|station|squad|sira|masa|kume"
_WHICH = (
    r"(?:no\.? ?|#)?\d{1,2}[a-z]?|[a-h]|[ivx]{1,4}|\d(?:st|nd|rd|th)"
    "|one|two|three|four|five|six|seven|eight|first|second|third|fourth|fifth|front|back|middle"
    "|top|bottom"
    "|birinci|ikinci|ucuncu|dorduncu|besinci|on|arka|orta"
)
_MASCOTS = """red blue green yellow orange purple pink white black gold silver brown grey gray
    reds blues greens yellows emerald sapphire diamond topaz circle square triangle rectangle
    hexagon pentagon oval star lion tiger bear panda owl eagle hawk falcon robins wrens sparrow
    kestrel swan penguin parrot puffin fox wolves badger otter rabbit squirrel hedgehog dolphin
    whale shark turtle frog bee butterfly butterflies ladybird ladybug caterpillar monkey zebra
    giraffe elephant leopard cheetah koala kangaroo cat dog duck dragon unicorn rocket comet moon
    mercury mars jupiter saturn neptune earth apple banana pear grape cherries strawberries lemon
    oak elm maple beech birch sycamore sunflower daisies tulip roses poppies bluebell daffodil
    monday tuesday wednesday thursday friday mon tue wed thu fri morning afternoon
    kirmizi mavi yesil sari turuncu mor pembe beyaz siyah aslanlar kaplanlar kartallar sahinler
    arilar kelebekler karincalar yunuslar tavsanlar sincaplar pandalar kediler kuslar yildizlar
    papatyalar laleler gunesler menekseler cicekler pazartesi sali carsamba persembe
    빨강 파랑 노랑 초록 주황 분홍 빨간색 파란색 노란색 초록색 보라색 사자 호랑이 토끼 다람쥐 코끼리
    기린 독수리 돌고래 거북이 펭귄 해바라기 민들레 개나리 무궁화 튤립 사과 포도 딸기 바나나
    월요일 화요일 수요일 목요일 금요일"""
_MASCOT = rf"(?:the )?(?:{'|'.join(_MASCOTS.split())})(?:e?s)?"
_BY_GENDER = (
    r"(?:boy|girl|male|female)s?['’]?s?(?: (?:names?|students|pupils))?"
    r"|(?:kiz|erkek)(?:lar|ler)?(?: (?:ogrenci|isim|ad|soyad)\w*){0,3}"
    "|[남여](?:자|학생|아)? ?(?:이름|성명|명단|어린이)?"
)
_LABEL = re.compile(
    rf"{_BY_GENDER}|(?:[\w'’.]+ ){{0,3}}(?:{_GROUP})"
    r"(?:-?\d\w?|-[a-h]| no\.? ?\d+| #\d+| [\w'’]+)?"
    rf"|(?:{_GROUP}) ?\d\w? [\w ]+"
    rf"|(?:{_PLACE})(?:[ -]|(?=\d))(?:{_WHICH})"
    rf"|(?:{_WHICH}|{_MASCOT})[. ]+(?:{_PLACE})|\d\.(?:{_GROUP})"
    r"|[\w ]{0,8}(?:모둠|분단|그룹|테이블) ?\w?|\w{1,4} ?팀|[청백]군"
    r"|제? ?(?:\d{1,2}|[a-h]) ?[조열줄]"
)
_CLASS = re.compile(
    r"(?:class|year|grade|room) ?\d{1,2} ?[a-z]?|[\w'’. ]+ class|class \w+"
    r"|\d ?[-/]? ?[a-z](?: sinifi| subesi)?|(?:\d학년 ?)?\w{1,4} ?반|\d학년"
)
_GROUP_HEADING = re.compile(
    rf"(?:{_GROUP}|masa|kume|모둠|조|분단|팀) ?(?:no\.?|number|name|adi|명|이름)?"
)
_MEMBER_HEADING = re.compile(
    r"(?:(?:group|team|table|grup|kume) )?(?:(?:member|student|pupil|name|seat|partner)s?"
    r"|child(?:ren)?|kids?|leader|captain|who|uye\w*|ogrenci\w*|isim\w*|baskan\w*|adi? soyadi?"
    r"|(?:모둠|조|팀)[원장]|구성원|학생|이름|성명|명단|학생 ?(?:이름|명단))"
)
_LEVEL = re.compile(
    r"[lmh]a|[ap]m|[상중하]|(?:high|medium|middle|low|top|bottom|below|on|at|above)(?:er)?"
    "(?: ability| grade)?(?: level)?|support|core|extension"
)
_LONGEST = 50


def _plain(text: str) -> str:
    """Without a count, a remark or ornament: "== Boys (12) ==" is "boys"."""
    if len(text) > _LONGEST:
        return ""
    text = re.sub(r"(?<=\w) ?(?:\(.*\)|[:=-] ?\d+ ?(?:명|kisi)?$(?<!\w-\d))", "", unaccented(text))
    return re.sub(r"^[\W_]+|[\W_]+$", "", text)


def is_group(text: str) -> bool:
    """Whether the text names a group and could not name a child: "Table 1", "Girls", "1모둠"."""
    return bool(_LABEL.fullmatch(_plain(text)))


def is_mascot(text: str) -> bool:
    """Whether the text is a usual name for a group, which a child could also have: "Green"."""
    return bool(re.fullmatch(_MASCOT, _plain(text)))


def is_level(text: str) -> bool:
    """Whether the text is one such as "Low" or "HA", which names a group only beside its like."""
    return bool(_LEVEL.fullmatch(_plain(text)))


def is_class(text: str) -> bool:
    return bool(_CLASS.fullmatch(_plain(text)))


def is_group_or_class(text: str) -> bool:
    return is_group(text) or is_class(text)


def heads_groups(heading: str) -> bool:
    return bool(_GROUP_HEADING.fullmatch(_plain(heading)))


def heads_members(heading: str) -> bool:
    """Whether the heading is one such as "Children", "Seat 2" or "모둠원"."""
    word = re.sub(r"^\d+(?:\.|번)? ?| ?\d+$| [a-f]$", "", _plain(heading))
    return not word or bool(_MEMBER_HEADING.fullmatch(word))
