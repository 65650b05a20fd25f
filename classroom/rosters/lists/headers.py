"""What the headings of class lists mean, in English, Korean and Turkish."""

import enum
import re

from classroom.i18n.spelling import unaccented
from classroom.rosters.lists.sheets import Row


class Kind(enum.Enum):
    FULL = enum.auto()
    NAME = enum.auto()
    """The whole name, unless there is a column of surnames too."""
    GIVEN = enum.auto()
    FAMILY = enum.auto()
    PREFERRED = enum.auto()
    PERSON = enum.auto()
    """A heading such as "Student", which may stand over names or over numbers."""
    ROLE = enum.auto()
    STATUS = enum.auto()
    ID = enum.auto()
    CLASS = enum.auto()
    OTHER = enum.auto()
    NOTE = enum.auto()


NAME_KINDS = {Kind.FULL, Kind.NAME, Kind.GIVEN, Kind.FAMILY, Kind.PREFERRED, Kind.PERSON}

# Written as `key` leaves them: in lower case, with no accents, spaces or punctuation.
_HEADINGS = {
    Kind.FULL: """fullname fullnames namesurname nameandsurname firstandlastname firstlastname
        firstnamelastname lastnamefirstname firstnamesurname surnamefirstname lastfirst firstlast
        lastfirstmiddle lastfirstmi surnameforename forenamesurname displayname sortablename
        nameofstudent nameofpupil nameofchild adsoyad adisoyadi adsoyadi adisoyad advesoyad
        adivesoyadi isimsoyisim isimsoyad ismisoyismi soyadiadi soyadad tamad tamadi
        성명 학생명 아동명 姓名""",
    Kind.NAME: "name names ad adi adlari isim ismi isimler isimleri 이름 nom nombre",
    Kind.GIVEN: """firstname firstnames first fname givenname givennames given forename forenames
        christianname onad ilkad ilkadi 명 prenom vorname""",
    Kind.FAMILY: """lastname lastnames last lname surname surnames familyname family soyad soyadi
        soyisim soyismi 성 성씨 nachname apellido apellidos""",
    Kind.PREFERRED: """preferredname preferredfirstname preferredforename preferredgivenname
        preferred chosenname knownas goesby nickname pref prefname preffirst preffirstname
        prefforename preferredfirst prefnm nicknames called callname usualname
        englishname takmaad takmaadi kullandigiad tercihedilenad tercihedilenisim 별명 애칭 영어이름
        부르는이름""",
    Kind.PERSON: """student students pupil pupils child children learner learners participant
        participants kid kids ogrenci ogrenciler 학생 아동""",
    Kind.ROLE: "role roles type usertype enrollmenttype position rol gorev gorevi 역할 구분 직위",
    Kind.STATUS: "status enrollstatus enrollmentstatus enrolmentstatus durum durumu 학적 학적상태",
    Kind.ID: """id idnumber sourcedid sisid sisuserid userid upn admissionnumber admissionno adno
        studentnumber ogrencino ogrencinumarasi okulno tckimlikno 학번 학생개인번호""",
    Kind.CLASS: """class classname reg reggroup registrationgroup homeroom section form sinif sinifi
        sube subesi sinifsube 반 학급""",
    Kind.OTHER: """no nr number rollno email emailaddress mail username gender sex dob dateofbirth
        birthdate birthday age grade gradelevel year yeargroup group groups middle middlename
        middlenames middleinitial school schoolid teacher teachername parent parentname guardian
        mother father carer score scores puan 점수 나이
        phone address animal preferredsurname preferredlastname sno sira sirano
        numara numarasi cinsiyet cinsiyeti dogumtarihi eposta veli veliadi veliadisoyadi anneadi
        babaadi 번호 순번 연번 학년 성별 생년월일 주소 연락처 이메일 보호자""",
    Kind.NOTE: """note notes comment comments remark remarks aciklama aciklamalar notlar dusunceler
        비고 특이사항 메모 참고 참고사항""",
}
_KINDS = {heading: kind for kind, headings in _HEADINGS.items() for heading in headings.split()}
_WHOSE = re.compile(
    r"^(?:(?:student|pupil|child|children|learner|user)s?|ogrenci(?:nin|lerin)?|학생|아동)?(?:legal)?"
)
_ALSO_A_NAME = "Adi"
_LONGEST = 60


def key(text: str) -> str:
    return re.sub(r"[\W_]", "", unaccented(text))


def kind_of(cell: str) -> Kind | None:
    if not cell or len(cell) > _LONGEST:
        return None
    # A heading may carry a remark or a translation: "Name (required)", "이름 / Name".
    for text in (cell, re.sub(r"[(\[].*", "", cell), cell.partition("/")[0]):
        word = key(text)
        # "Student surname" and "Student's name" differ in whose the s is.
        for heading in (word, _WHOSE.sub("", word), re.sub("^(student|pupil|child)", "", word)):
            if heading in _KINDS:
                return _KINDS[heading]
    return None


def known(row: Row) -> int:
    return sum(kind_of(cell) is not None for cell in row.cells)


def strength(row: Row) -> int:
    """The number of known headings in a row that could head a column of names, or else 0."""
    kinds = [kind for kind in map(kind_of, row.cells) if kind]
    if NAME_KINDS.isdisjoint(kinds) or row.filled == [_ALSO_A_NAME]:
        return 0
    # Child and Last are also surnames, "student" is a role, and 성 is a Korean family name.
    all_known = len(kinds) == len(row.filled)
    several_known = len(kinds) > 1 and not any("@" in cell for cell in row.cells)
    return len(kinds) if all_known or several_known or _has_unmistakable_heading(row) else 0


def _has_unmistakable_heading(row: Row) -> bool:
    if kind_of(row[0]) is Kind.PERSON and not re.search("[@\\d]", "".join(row.cells)):
        return key(row[0]) != "child"
    return any(
        kind_of(cell) in NAME_KINDS - {Kind.PERSON}
        and cell != _ALSO_A_NAME
        and key(cell) not in ("first", "last", "given", "family", "성", "명")
        for cell in row.cells
    )


def is_heading(text: str) -> bool:
    """A stray heading, or a header whose cells ran together when it was copied from a PDF."""
    words = text.split()
    stray = kind_of(text) in NAME_KINDS and text != _ALSO_A_NAME
    return stray or (len(words) > 1 and all(map(kind_of, words)))
