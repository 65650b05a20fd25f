"""What stands beside a name in a class list: numbers, remarks and other names."""

import pytest

from classroom.rosters.lists.columns import Columns
from tests.rosters.lists import left_out_of, names_in, reading_of

CLASSES = [
    ["Ada Moss", "Ellen Page", "Cem Kaya"],
    ["Ada", "Ben", "Cem"],
    ["김하늘", "이바다", "남궁별"],
    ["Işıl Çınar", "İpek Su Dağ", "Ali Kaya"],
]


@pytest.mark.parametrize(
    "line",
    [
        *("{name} {n}", "{name} 1{n}", "{name} ({n})", "{name} [{n}]", "{name} #{n}"),
        *("{name} - {n}", "{name}-{n}", "{name}: {n}", "{name}, {n}", "{name}{n}", "{name}   {n}"),
        *("{name} 2025010{n} {n}", "{name} {n} 2025010{n}", "{name} 1{n}/20", "{name} 10{n}%"),
        *("{name} 7.{n}", "{name} {n} 12 9", "{name} 2B", "{name} 2-A {n}", "{name} Y2"),
        *("{name} age {n}", "{name} ({n} years old)", "{name} Year 2", "{name} Table {n}"),
        *("{name} {n} March 2019", "{name} 0532 123 45 6{n}", "{name} {n} F", "{name} No: {n}"),
        *("{name} {n}번", "{name}({n}번)", "{name} 여 {n}", "{name} 만 {n}세", "{name} 9{n}점"),
        *("{name} 2학년 3반 {n}번", "{name} {n}모둠", "{name} 010-1234-567{n}"),
        *("{name} {n} yaş", "{name} 12{n} Kız {n}", "{name} 8{n} puan", "{name} 2/A"),
        *(
            "2-3 {name} {n}",
            "{n}. {name} 7",
            "{n} {name} 2025010{n} 7",
            "{n}번 {name} 7",
            "- {name} {n}",
        ),
        *("{n}\t{name} 7\tF", "{name} {n} (left-handed)"),
    ],
)
def test_numbers_after_names(line):
    for children in CLASSES:
        lines = [line.format(name=name, n=n) for n, name in enumerate(children, start=1)]
        for text in ("\n".join(lines), "\n".join(["Class 2B", *lines, "Total: 3"])):
            assert names_in(text) == children, text


@pytest.mark.parametrize(
    "text",
    [
        "Name\nAda Moss 7\nBen Okafor 8",
        "Ada Moss 7, Ben Okafor 8",
        "Moss, Ada 7\nOkafor, Ben 8",
        "Ada Moss 12\nBen Okafor",
        "First name,Surname\nAda,Moss 7\nBen,Okafor 8",
        "Ada Moss 7\nBen Okafor 8\nCem Kaya 7 left\nPage 1",
    ],
)
def test_numbers_in_other_lists(text):
    assert names_in(text) == ["Ada Moss", "Ben Okafor"]


@pytest.mark.parametrize(
    "children",
    [
        ["Sam 1", "Sam 2", "Ada"],
        ["Sam", "Sam (2)", "Ada", "Ada (2)"],
        ["김하늘1", "김하늘2", "이바다"],
        ["Student 1", "Student 2", "Student 13"],
        ["Robin 10", "Robin 11", "Robin 12"],
    ],
)
def test_numbers_that_tell_children_apart_stay(children):
    assert names_in("\n".join(children)) == children


def test_a_number_that_stays_in_a_longer_name_is_pointed_out():
    assert "“Ada Moss 7 Red”" in reading_of("Ada Moss 7 Red\nBen Okafor").doubts[0]


PLACES = [
    "Name,Notes\nAda Moss,\nBen Okafor,{}\nCem Kaya,",
    "번호\t성명\t성별\t비고\n1\tAda Moss\t여\n2\tBen Okafor\t남\t{}\n3\tCem Kaya\t남",
    "Adı;Soyadı;Açıklama\nAda;Moss;\nBen;Okafor;{}\nCem;Kaya;",
    "Name,Anything else\nAda Moss,\nBen Okafor,{}\nCem Kaya,",
    "Name,Age\nAda Moss,7\nBen Okafor,7,{}\nCem Kaya,7",
    "Ada Moss\nBen Okafor\t{}\nCem Kaya",
    "Ada Moss\nBen Okafor, {}\nCem Kaya",
    "Ada Moss\nBen Okafor ({})\nCem Kaya",
    "1. Ada Moss\n2. Ben Okafor - {}\n3. Cem Kaya",
    "Table 1: Ada Moss, Ben Okafor ({})\nTable 2: Cem Kaya",
]
EVERYONE = ["Ada Moss", "Ben Okafor", "Cem Kaya"]


@pytest.mark.parametrize(
    "remark",
    [
        *("left", "LEFT", "Left school", "has left", "left 12/10", "left in March", "Leaver"),
        *("left on 3rd Oct", "left at Christmas", "left last term", "left for Spain", "withdrawn"),
        *("Withdrew 9/14/25", "transferred", "Transferred out", "transferred to Elm School"),
        *("moved away", "moved to another school", "no longer in class", "off roll"),
        *("전출", "전출(3/15)", "3월 2일 전출", "2025.04.01. 전출", "전학", "전학 감", "전학갔음"),
        *("부산으로 전학", "타교 전출", "자퇴", "취학 유예"),
        *("ayrıldı", "AYRILDI", "Okuldan ayrıldı", "nakil", "Nakil gitti", "NAKİL GİDEN"),
        *("12.10.2025 tarihinde nakil oldu", "kaydı silindi", "başka okula gitti", "nakledildi"),
    ],
)
def test_a_leaver_is_shown_and_left_out(remark):
    for place in PLACES:
        text = place.format(remark)
        assert names_in(text) == ["Ada Moss", "Cem Kaya"], text
        assert left_out_of(text) == {"Ben Okafor": "has left the class"}, text


@pytest.mark.parametrize(
    "remark",
    [
        *("left-handed", "Left handed", "left early", "left early on Friday", "deaf in left ear"),
        *("sits on the left", "left his coat", "feels left out", "dad left in May", "left at 2pm"),
        *("transferred in", "transferred from Elm School", "moved to table 3", "moved from Leeds"),
        *("Transferred in 10/3", "형이 전출", "leaves at 3 on Tuesdays"),
        *("전입", "전학 옴", "전학생", "왼손잡이", "조퇴", "전출 취소"),
        *("nakil geldi", "solak", "erken ayrıldı", "anne baba ayrıldı"),
        *("teacher's daughter", "Teacher’s son", "staff child", "Staff kid", "mum is a teacher"),
        *("mother teacher", "needs aide", "has an aide", "1:1 aide", "sits near teacher"),
        *("teacher's helper", "principal's nephew", "see teacher", "nut allergy"),
        *("교사 자녀", "교직원 자녀", "선생님 딸", "담임 상담", "어머니 교사"),
        *("öğretmen çocuğu", "Annesi öğretmen", "müdürün kızı", "ÖĞRETMEN ÇOCUĞU"),
    ],
)
def test_other_remarks_change_nothing(remark):
    for place in PLACES:
        reading = reading_of(place.format(remark))
        assert (reading.names, reading.doubts) == (EVERYONE, []), place.format(remark)


@pytest.mark.parametrize(
    "remark",
    [
        *("leaving in June", "moving to Spain", "left?", "left then returned", "전출 예정"),
        *("transferred in March", "nakil gidecek", "teacher Fridays", "TA"),
    ],
)
def test_an_unclear_remark_keeps_the_child_and_asks(remark):
    for place in (PLACES[0], PLACES[7]):
        reading = reading_of(place.format(remark))
        assert reading.names == EVERYONE
        assert f"“Ben Okafor ({remark})”" in reading.doubts[0]


@pytest.mark.parametrize(
    "remark",
    ["Teacher", "class teacher", "Teaching assistant", "Year 2 teacher", "담임", "Sınıf öğretmeni"],
)
def test_a_job_still_marks_an_adult(remark):
    for place in PLACES[:6] + PLACES[7:]:
        text = place.format(remark)
        assert left_out_of(text) == {"Ben Okafor": "a teacher or another adult"}, text


@pytest.mark.parametrize(
    "text",
    [
        "Ada Moss,staff child\nBen Okafor,Shy\nCem Kaya,Good reader",
        "Name,Hand\nAda Moss,\nBen Okafor,left\nCem Kaya,",
        "Name,Writes\nAda Moss,Right\nBen Okafor,Left\nCem Kaya,Right",
        "Name,Mother's job\nAda Moss,Nurse\nBen Okafor,Teacher\nCem Kaya,Cook",
        "Adı Soyadı,Veli mesleği\nAda Moss,\nBen Okafor,Öğretmen\nCem Kaya,",
        "Name,Type\nAda Moss,\nBen Okafor,Staff child\nCem Kaya,",
        "Name,Role\nAda Moss,\nBen Okafor,Teacher's helper\nCem Kaya,",
        "Name,Exit date\nAda Moss,6/12/2027\nBen Okafor,6/12/2027\nCem Kaya,6/12/2027",
        "Ada Moss,\nBen Okafor,staff child\nCem Kaya,left-handed",
    ],
)
def test_a_column_about_something_else(text):
    assert names_in(text) == EVERYONE


@pytest.mark.parametrize(
    "text",
    [
        "Name,Date left\nAda Moss,\nBen Okafor,12/10/2025\nCem Kaya,",
        "Name,Left?\nAda Moss,N\nBen Okafor,Y\nCem Kaya,N",
        "Name,Active\nAda Moss,yes\nBen Okafor,no\nCem Kaya,yes",
        "Name,Exit date\nAda Moss,6/12/2027\nBen Okafor,10/3/2026\nCem Kaya,6/12/2027",
        "성명,전출일\nAda Moss,\nBen Okafor,2025.4.1\nCem Kaya,",
        "Ada Moss\nCem Kaya\n\nLeavers\nBen Okafor",
        "No,Name\n1,Ada Moss\n2,Cem Kaya\nAyrılanlar:\n3,Ben Okafor",
        "Ada Moss\nBen Okafor LEFT 12/10\nCem Kaya",
        "Ada Moss\nBen Okafor: withdrawn\nCem Kaya",
        "1 Ada Moss\n2 Ben Okafor 남 전출\n3 Cem Kaya",
    ],
)
def test_other_ways_to_mark_a_leaver(text):
    assert names_in(text) == ["Ada Moss", "Cem Kaya"]
    assert left_out_of(text)["Ben Okafor"] == "has left the class"


@pytest.mark.parametrize(
    "children",
    [
        ["이민준", "이사랑", "안경민", "전학수", "반장미"],
        ["MEHMET SOLAK", "AYŞE ŞEN", "ALİ YENİ", "ANN LEAVER", "Jo New"],
        ["Nick", "Nakia", "Maša", "Masa Tanaka", "Ben Row"],
    ],
)
def test_names_that_are_spelled_like_remarks(children):
    for between in ("\n", ", "):
        reading = reading_of(between.join(children))
        assert (reading.names, reading.doubts) == (children, [])


def test_surnames_that_are_spelled_like_remarks():
    assert names_in("Ada,moss\nBen,Roy\nCem,Kaya") == ["Ada moss", "Ben Roy", "Cem Kaya"]
    assert names_in("Mehmet,Solak\nAyşe,Şen") == ["Mehmet Solak", "Ayşe Şen"]


@pytest.mark.parametrize("heading", ["PREF", "PREF_NAME", "Pref. first", "별명", "We say"])
def test_a_column_of_other_first_names_is_pointed_out(heading):
    text = f"LAST,FIRST,{heading}\nLin,Alexander,Alex\nRoy,Ben,"
    assert names_in(text) == ["Alexander Lin", "Ben Roy"]
    assert f"“{heading}”" in reading_of(text).doubts[0]
    assert names_in(text, columns=Columns(2, 0)) == ["Alex Lin", "Ben Roy"]


def test_a_name_outside_the_table_is_shown():
    text = "Dora Lind\nNo,Name,Notes\n1,Ada Moss,\n2,,Ben Okafor\n3,Cem Kaya,"
    assert left_out_of(text) == {
        "Dora Lind": "a title or a note",
        "Ben Okafor": "not in the column of names",
    }
