import unicodedata

import pytest

from classroom.rosters.lists.columns import EVERY_COLUMN, Columns
from tests.rosters.lists import EXAMPLES, EXPECTED, names_in, reading_of, workbook

THREE = ["Zoë Maple", "Sam O'Birch", "José de la Peña"]
KOREAN = ["김하늘", "이바다", "남궁별"]
TURKISH = ["Işıl Çınar", "İpek Su Dağ", "Öykü Güneş"]


@pytest.mark.parametrize("file", EXPECTED)
def test_every_example(file):
    reading = reading_of((EXAMPLES / file).read_bytes())
    assert reading.names == EXPECTED[file]
    assert reading.doubts == []


def table(header, row, top="", bottom=""):
    """The three children, each written as `row` says."""
    people = [name.split(" ", 1) for name in THREE]
    rows = [row.format(n=n, first=a, last=b) for n, (a, b) in enumerate(people, start=1)]
    return "\n".join(part for part in (top, header, *rows, bottom) if part)


LAYOUTS = {
    "bullets": table("", "• {first} {last}"),
    "dashes": table("", "- {first} {last}"),
    "Word's bullets": table("", "\uf0b7\t{first} {last}"),
    "Word's numbers": table("", "{n}.\t{first} {last}"),
    "brackets": table("", "({n}) {first} {last}"),
    "tight numbers": table("", "{n}){first} {last}"),
    "bare numbers": table("", "0{n} {first} {last}"),
    "tick boxes": table("", "- [ ] {first} {last}"),
    "trailing commas": table("", "{first} {last},"),
    "a title over numbers": table("", "{n}. {first} {last}", top="Robins"),
    "titles and totals": table(
        "", "{first} {last}", top="Class 2B\nTeacher: Ann Oak\n", bottom="\nTotal: 3\nPage 1 of 1"
    ),
    "a teacher first": table("", "{first} {last}", top="Mrs. Oak"),
    "a teacher last": table("", "{first} {last}", bottom="Ann Oak (teacher)"),
    "last, first": table("", "{last}, {first}"),
    "numbered last, first": table("", "{n}. {last}, {first}"),
    "quoted last, first": table("", '"{last}, {first}"'),
    "unquoted last, first under one heading": table("Name", "{last}, {first}"),
    "some last, first": "Maple, Zoë\nSam O'Birch\nJosé de la Peña",
    "one line": ", ".join(THREE),
    "one tight line": ",".join(THREE),
    "one line with semicolons": "; ".join(THREE),
    "one line of last, first": "Maple, Zoë; O'Birch, Sam; de la Peña, José",
    "a sentence": "Class 2: Zoë Maple, Sam O'Birch and José de la Peña.",
    "one numbered line": "1. Zoë Maple 2. Sam O'Birch 3. José de la Peña",
    "wrapped line": "Zoë Maple, Sam O'Birch,\nJosé de la Peña",
    "e-mail recipients": ", ".join(f"{name} <s{n}@example.org>" for n, name in enumerate(THREE)),
    "birthdays": table("", "{first} {last} (0{n}/02/2019)"),
    "remarks": table("", "{first} {last} - sits at the front"),
    "copied from a PDF": table("No Name Gender", "{n} 1000{n} {first} {last} Female 0{n}.02.2019"),
    "aligned with spaces": table("First name    Last name    Age", "{first}    {last}    7"),
    "Markdown": table("| Name | Age |\n|---|---|", "| {first} {last} | 7 |"),
    "sep=": table("First name^Last name", "{first}^{last}", top="sep=^"),
    "capitals": table("FIRST_NAME\tLAST_NAME", "{first}\t{last}"),
    "name and surname": table("Surname;Name", "{last};{first}"),
    "whole name and surname": table("Name,Surname", "{first} {last},{last}"),
    "possessive": table("Child's name,Parent's name", "{first} {last},Pat Elm{n}"),
    "student surname": table("Student Surname,Student Forename", "{last},{first}"),
    "others' names first": table(
        "School name,Teacher name,Username,Student name", "Elm,Ann Oak,u{n},{first} {last}"
    ),
    "student numbers": table("Student,Name", "10{n},{first} {last}"),
    "an unknown column": table("Student,Reading book", "{first} {last},Red Fox"),
    "two header rows": table("No,Name,,Gender\n,First,Last,", "{n},{first},{last},F"),
    "a signature": table("No,Name,Age", "{n},{first} {last},7", bottom="\n,Ann Oak,"),
    "a teacher in the notes": table("Name,Notes", "{first} {last},", bottom="Ann Oak,Teacher"),
    "a teacher column": table("Name,Teacher", "{first} {last},Mrs Oak"),
    "Canvas": table(
        "Student,ID,SIS User ID,SIS Login ID,Section,Sums (101)\n    Points Possible,,,,,10.00",
        '"{last}, {first}",{n},s{n},u{n},Robins,8',
        bottom='"Student, Test",9,,abc,Robins,',
    ),
    "Google Classroom": table(
        "Last Name,First Name,Email Address,Sums\nDate,,,3-Sep\nPoints,,,10\nClass average,,,8",
        "{last},{first},s{n}@example.org,8",
    ),
    "Moodle": table(
        "First name,Last name,Email address,Roles",
        "{first},{last},s{n}@example.org,Student",
        bottom="Ann,Oak,t@example.org,Non-editing teacher\nOverall average,,,",
    ),
    "PowerSchool": table("Student_Number\tLastFirst\tGrade_Level", "10{n}\t{last}, {first}\t2"),
    "SIMS": table(
        "Legal Surname,Legal Forename,Middle Name(s),Reg Group,UPN",
        "{last},{first},Lee,2B,A12345678900{n}",
        top="Registration Group Report\n",
    ),
    "OneRoster": table(
        "sourcedId,status,role,givenName,familyName",
        "u{n},active,student,{first},{last}",
        bottom="g,active,guardian,Pat,Elm\nx,tobedeleted,student,Lee,Ash\na,active,aide,Jo,Fir",
    ),
    "a row for each contact": table(
        "Student ID,Name,Contact", "{n},{first} {last},Parent\n{n},{first} {last},Guardian"
    ),
    "no header, one column": table("", "10{n},{first} {last},F,2019-02-0{n},s{n}@example.org"),
    "no header, two columns": table("", "S10{n};{first};{last};Female;0{n}.02.2019;Robins"),
    "no header, a role": table("", "{first} {last},student", top="Ann Oak,teacher"),
    "no header, a title": table("", "{n}\t{first} {last}\tM", top="Robins"),
    "an unknown heading": table("Who,Score", "{first} {last},{n}"),
    "an unknown heading among known ones": table("No,Our stars,Gender", "{n},{first} {last},F"),
    "a bare title": table("", "{first} {last}", top="Robins\n"),
    "a class code": table("", "{first} {last}", top="2-A"),
    "a note": table("Name", "{first} {last}", bottom="Note that Zoë leaves early"),
    "a list of teachers": table("Name", "{first} {last}", bottom="Teachers\nAnn Oak\nPat Elm"),
    "a job over a name": table("", "{first} {last}", top="Teacher:\nAnn Oak\n"),
    "a job under a name": table("", "{first} {last}", bottom="\nAyşe Kaya\nSınıf Öğretmeni"),
    "slashes": " / ".join(THREE),
    "a web page": "<html><table><tr><th>No<th>Name"
    + table("", "<tr><td>{n}</td><td><b>{first}</b>&nbsp;{last}</td></tr>"),
    "Excel 2003": '<?xml version="1.0"?><Workbook><Worksheet ss:Name="A"><Table>'
    + table(
        "<Row><Cell><Data>Age</Data></Cell><Cell><Data>Name</Data></Cell></Row>",
        '<Row><Cell ss:Index="2"><Data>{first} {last}</Data></Cell></Row>',
    ),
    "decomposed": unicodedata.normalize("NFD", table("Name", "{first} {last}")),
    "invisible characters": table("", "\u200b {first}\xa0 {last}\u200e "),
    "UTF-8 opened as Western": table("Name", "{first} {last}").encode().decode("cp1252"),
    "an unclosed quotation mark": "Name\n\"Zoë Maple\nSam O'Birch\nJosé de la Peña",
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
def test_layouts(layout, line_end):
    assert names_in(LAYOUTS[layout].replace("\n", line_end)) == THREE


def test_a_header_repeated_on_each_page():
    page = table("No,Name", "{n},{first} {last}", top="Elm School", bottom="Page 1")
    assert names_in(f"{page}\n{page}") == THREE * 2


@pytest.mark.parametrize(
    "text",
    [
        "성,이름\n김,하늘\n이,바다\n남궁,별",
        "이름,성\n김하늘,여\n이바다,남\n남궁별,여",
        "First name,Last name\n하늘,김\n바다,이\n별,남궁",
        "김,하늘\n이,바다\n남궁,별",
        "2학년 3반 명렬표\n담임: 박나무\n번호,성 명,보호자 성명\n1,김하늘,김산\n2,이바다,이강\n"
        "3,남궁별,남궁달\n계,3명",
        "번호,성명,번호,성명\n1,김하늘,3,남궁별\n2,이바다,,",
        "박나무 선생님\n1번 김하늘\n2번 이 바 다\n③ 남궁별(여)\n총 3명",
        "구분,학생명\n교사,박나무\n학생,김하늘\n학생,이바다\n학생,남궁별",
        "2,3,1,김하늘,여\n2,3,2,이바다,남\n2,3,3,남궁별,여",
        "김하늘, 이바다, 남궁별",
        "김하늘 이바다 남궁별",
    ],
)
def test_korean_lists(text):
    assert names_in(text) == KOREAN
    assert names_in(unicodedata.normalize("NFD", text)) == KOREAN


@pytest.mark.parametrize(
    "header",
    [
        "ADI;SOYADI",
        "adi;soyadi",
        "İSİM;SOYİSİM",
        "ısım;soyısım",
        "Öğrencinin Adı;Öğrencinin Soyadı",
    ],
)
def test_turkish_headings_in_any_case(header):
    rows = "Işıl;Çınar\nİpek Su;Dağ\nÖykü;Güneş"
    assert names_in(f"Sınıf Öğretmeni: Ayşe Kaya\n{header}\n{rows}\nToplam: 3") == TURKISH


@pytest.mark.parametrize(
    "name",
    [
        *("Ellen Page", "Julia Child", "Ann Last", "Mia List", "Ben Parent", "Missy Elm", "Drew"),
        *("Sam B.", "Sam M", "Sam 2", "J. R. Oak", "Sam (Sammy) Oak", "Veli Okul", "Adil", "Ada"),
        *(
            "Nan",
            "True",
            "Null",
            "An",
            "No Eul",
            "Ta Minh",
            "성하늘",
            "李明",
            "علی\u200cرضا",
            "=1+1",
        ),
        *(
            "Student 1",
            "Child 001",
            "Pupil123",
            "이상",
            "a|b",
            "<b>Bo</b>",
            "Adi",
            "Adi Levi",
            "Ms",
            "April May",
        ),
    ],
)
def test_names_that_look_like_something_else(name):
    assert names_in(f"Ben Ash\n{name}\nCem Fir") == ["Ben Ash", name, "Cem Fir"]
    assert names_in(f"No,Name\n1,Ben Ash\n2,{name}\n3,Cem Fir") == ["Ben Ash", name, "Cem Fir"]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        *((THREE, e) for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *((THREE, e) for e in ("cp1252", "mac_roman")),
        *((KOREAN, e) for e in ("cp949", "utf-16", "utf-16-le")),
        *((TURKISH, e) for e in ("cp1254", "mac_turkish", "cp857", "utf-16-be")),
        *(([name], "cp1254") for name in ("Işıl", "ÇAĞLA", "Ali Yılmaz", "Gül", "ÖYKÜ")),
        *(([name], "cp1252") for name in ("Ágnes", "Sam O’Birch", "Þóra", "Zoë", "João", "Søren")),
        *(([name], "mac_roman") for name in ("María", "Zoë", "René", "Jürgen", "Sam O’Birch")),
        (["김하늘"], "cp949"),
        (["Łukasz Wałęsa", "Małgorzata Bąk"], "cp1250"),
        (["Иван Петров", "Мария Смирнова", "Алексей Кузнецов", "Ольга Попова"], "cp1251"),
    ],
)
def test_encodings(names, encoding):
    assert names_in("\r\n".join(names).encode(encoding)) == names


def test_a_full_row_is_a_child_whatever_the_surname():
    assert names_in("No,First,Last\n1,Ada,Class\n2,Ben,Total") == ["Ada Class", "Ben Total"]


def test_surnames_alone_are_remarked_on():
    assert "no first names" in reading_of("First name,Last name\n,Lin\n,Roy").doubts[0]


def test_a_suffix_is_not_a_child():
    assert names_in("Roy, Ben, Jr.\nLin, Ada") == ["Ben Roy Jr.", "Ada Lin"]


@pytest.mark.parametrize(
    "text",
    [
        "ID,Gender,Town\n1,F,Leeds\n2,M,York",
        "번호,성명,성별\n1,,여\n2,,남",
        "Ada,Ben,Cem\nDora,Eun",
    ],
)
def test_no_guess_is_made_that_could_invent_or_lose_children(text):
    reading = reading_of(text)
    assert (reading.names, len(reading.doubts)) == ([], 1)


def test_what_is_left_out_says_why():
    reading = reading_of("Mrs Oak\nAda\nTotal: 1")
    assert [(entry.name, entry.left_out) for entry in reading.entries] == [
        ("Mrs Oak", "a teacher or another adult"),
        ("Ada", ""),
        ("Total: 1", "a title or a note"),
    ]


def test_two_columns_of_whole_names_wait_for_the_teacher():
    text = "Ann Oak,Ada Lin\nPat Elm,Ben Roy"
    reading = reading_of(text)
    assert (reading.names, reading.choice.columns) == ([], None)
    assert "Several columns" in reading.doubts[0]
    assert reading.columns[1] == "B: Ada Lin, Ben Roy"
    assert names_in(text, columns=Columns(1)) == ["Ada Lin", "Ben Roy"]
    assert len(names_in(text, columns=Columns(EVERY_COLUMN))) == 4


def test_the_order_of_two_columns_without_headings_is_a_stated_guess():
    assert "no headings" in reading_of("Lin,Ada\nRoy,Ben").doubts[0]
    assert names_in("Lin,Ada\nRoy,Ben", columns=Columns(1, 0)) == ["Ada Lin", "Ben Roy"]


def test_preferred_names_are_offered_and_fall_back_on_first_names():
    text = "First name,Preferred name,Last name\nAlexander,Alex,Lin\nBen,,Roy"
    assert names_in(text) == ["Alexander Lin", "Ben Roy"]
    assert "Preferred name" in reading_of(text).doubts[0]
    assert names_in(text, columns=Columns(1, 2)) == ["Alex Lin", "Ben Roy"]


def test_one_class_out_of_a_schools_list():
    text = "Name,Class\nAda,2A\nBen,2B\nCem,2A"
    assert reading_of(text).classes == ["2A", "2B"]
    assert "more than one class" in reading_of(text).doubts[0]
    assert names_in(text, only_class="2A") == ["Ada", "Cem"]


def test_the_sheet_with_the_children_is_found():
    reading = reading_of(
        workbook(
            Empty=[],
            Notes=[["Read me first"], ["Ask the office"]],
            Teachers=[["Name"], ["Ann Oak"], ["Pat Elm"]],
            Old=[["Name"], ["Lee Ash"], ["Jo Fir"]],
            Robins=[[], ["", "Name"], ["", "Ada"], ["", "Ben"]],
            hidden=["Old"],
        )
    )
    assert (reading.names, reading.doubts) == (["Ada", "Ben"], [])


def test_a_sheet_for_each_class_is_a_choice():
    book = workbook(Robins=[["Name"], ["Ada"]], Wrens=[["Name"], ["Ben"]])
    assert "“Robins”" in reading_of(book).doubts[0]
    assert names_in(book, sheet=1) == ["Ben"]
