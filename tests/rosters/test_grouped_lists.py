"""Classes that are listed group by group, and ordinary lists that only look so."""

from itertools import cycle

import pytest

from classroom.rosters.lists.columns import EVERY_COLUMN, Columns
from tests.rosters.lists import left_out_of, names_in, reading_of, workbook

WHOLE = ["Ada Moss", "Ben Okafor", "Cem Kaya", "Dora Lind", "Eli Stone"]
FIRST = ["Ada", "Ben", "Cem", "Dora", "Eli"]
KOREAN = ["김하늘", "이바다", "박나무", "최구름", "남궁별"]
TURKISH = ["Işıl Çınar", "İpek Su Dağ", "Öykü Güneş", "Ali Kaya", "Can Demir"]
CLASSES = {"whole": WHOLE, "first": FIRST, "Korean": KOREAN, "Turkish": TURKISH}
every_class = pytest.mark.parametrize("children", CLASSES.values(), ids=CLASSES)

LABELS = [
    ("Boys", "Girls"),
    ("BOYS (3)", "GIRLS (2)"),
    ("Boys' names", "Girls' names"),
    ("Male", "Female"),
    ("Table 1", "Table 2"),
    ("Group A", "Group B"),
    ("Team One", "Team Two"),
    ("Red table", "Blue table"),
    ("Reading group 1", "Reading group 2"),
    ("Mrs Oak's group", "Mr Elm's group"),
    ("Row 1", "Row 2"),
    ("남", "여"),
    ("남학생", "여학생"),
    ("남자(3명)", "여자(2명)"),
    ("1모둠", "2모둠"),
    ("모둠 1", "모둠 2"),
    ("사랑 모둠", "희망 모둠"),
    ("1조", "2조"),
    ("1분단", "2분단"),
    ("KIZLAR", "ERKEKLER"),
    ("Kız Öğrenciler", "Erkek Öğrenciler"),
    ("1. Grup", "2. Grup"),
    ("A Grubu", "B Grubu"),
    ("Masa 1", "Masa 2"),
    ("1.Küme", "2.Küme"),
    ("Kırmızı Takım", "Mavi Takım"),
]
MASCOTS = [("Red", "Blue"), ("Lions", "Tigers"), ("호랑이", "토끼"), ("Arılar", "Kelebekler")]
LAYOUTS = {
    "columns": "{A},{B}\n{0},{3}\n{1},{4}\n{2},",
    "columns under a title": "Class 2B\n\n{A};{B}\n{0};{3}\n{1};{4}\n{2};\n\nTotal: 3;Total: 2",
    "columns apart": "\t{A}\t\t{B}\n\t{0}\t\t{3}\n\t{1}\t\t{4}\n\t{2}",
    "columns with numbers": "No,{A},No,{B}\n1,{0},1,{3}\n2,{1},2,{4}\n3,{2},,",
    "numbered columns": "{A}\t{B}\n1. {0}\t1. {3}\n2. {1}\t2. {4}\n3. {2}",
    "columns with headers": "{A},,{B},\nNo,Name,No,Name\n1,{0},1,{3}\n2,{1},2,{4}\n3,{2},,",
    "columns with ages": "{A},Age,{B},Age\n{0},7,{3},7\n{1},8,{4},8\n{2},7,,",
    "columns with spaces": "{A}     {B}\n{0}    {3}\n{1}    {4}\n{2}",
    "columns with commas and spaces": "{A}, {B}\n{0}, {3}\n{1}, {4}\n{2}",
    "Markdown": "| {A} | {B} |\n|---|---|\n| {0} | {3} |\n| {1} | {4} |\n| {2} | |",
    "colons": "{A}: {0}, {1}, {2}\n{B}: {3}, {4}",
    "tight colons": "{A}:{0},{1},{2}\n{B}:{3},{4}",
    "sentences": "Robins\nTeacher: Ann Oak\n\n{A}: {0}, {1} and {2}.\n{B}: {3} & {4}.\nTotal: 5",
    "dashes": "{A} - {0}, {1}, {2}\n{B} – {3}, {4}",
    "all dashes": "{A}: {0} - {1} - {2}\n{B}: {3} - {4}",
    "semicolons": "{A}: {0}; {1}; {2}\n{B}: {3}; {4}",
    "slashes": "• {A} : {0} / {1} / {2}\n• {B} : {3} / {4}",
    "a group of one": "{A}: {0}, {1}, {2}, {3}\n{B}: {4}",
    "a line that wraps": "{A}: {0}, {1},\n{2}\n{B}: {3}, {4}",
    "rows": "{A},{0},{1},{2}\n{B},{3},{4},",
    "two cells": "{A}\t{0}, {1}, {2}\n{B}\t{3}, {4}",
    "two cells under a header": 'Table,Children\n{A},"{0}, {1}, {2}"\n{B},"{3}, {4}"',
    "seats": "Group,Child 1,Child 2,Child 3\n{A},{0},{1},{2}\n{B},{3},{4},",
    "headings": "{A}\n{0}\n{1}\n{2}\n\n{B}\n{3}\n{4}",
    "close headings": "{A}:\n- {0}\n- {1}\n- {2}\n{B}:\n- {3}\n- {4}",
    "headings over lines": "{A}\n{0}, {1}, {2}\n\n{B}\n{3}, {4}",
    "a column of groups": "Group,Name\n{A},{0}\n{A},{1}\n{A},{2}\n{B},{3}\n{B},{4}",
    "merged cells": "Group,Name\n{A},{0}\n,{1}\n,{2}\n{B},{3}\n,{4}",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_groups(layout):
    for (a, b), children in zip(LABELS + MASCOTS, cycle(CLASSES.values())):
        text = LAYOUTS[layout].format(*children, A=a, B=b)
        assert names_in(text) == children, text


@every_class
@pytest.mark.parametrize(
    "layout",
    [
        "Table 1,Table 2\n{0},{2}\n{1},\n\nTable 3,Table 4\n{3},{4}",
        "Table 1,Table 2\n{0},{2}\n{1},{3}\nTable 3\n{4}",
        "Level 1,Level 2,Level 3\n{0},{2},{4}\n{1},{3},",
        "1.Masa-{0},{1},{2}\n2.Masa-{3},{4}",
        "Girls: {0}, {1}, {2}\nBoys: {3}, {4}\nAbsent today: {1}",
        "**Table 1:** {0}, {1}, {2}\n**Table 2:** {3}, {4}",
        "Red: {0}\nBlue: {1}, {2}\nGreen: {3}, {4}",
        "Topic: Shapes\nTable 1: {0}, {1}, {2}\nTable 2: {3}, {4}",
        "Ruby,Emerald,Sapphire\n{0},{2},{4}\n{1},{3},",
        "Boys,Girls\n{0},\n{1},\n{2},\n{3},\n{4},",
        "Table 1: {0}, {1}, {2}. Table 2: {3}, {4}.",
        "Table 1 ({0}, {1}, {2})\nTable 2 ({3}, {4})",
        "Table 1 (Lions): {0}, {1}, {2}\nTable 2 (Owls): {3}, {4}",
        "Table 1 - Lions: {0}, {1}, {2}\nTable 2 - Owls: {3}, {4}",
        "Table 1 {0}, {1}, {2}\nTable 2 {3}, {4}",
        "1: {0}, {1}, {2}\n2: {3}, {4}",
        "Picasso: {0}, {1}, {2}\nMonet: {3}, {4}",
        "[1모둠] {0}, {1}, {2}\n[2모둠] {3}, {4}",
        "모둠,모둠장,모둠원1,모둠원2\n1,{0},{1},{2}\n2,{3},{4},",
        "Grup;Üyeler\n1;{0}, {1} ve {2}\n2;{3}, {4}",
        "Picasso\n1. {0}\n2. {1}\n3. {2}\n\nMonet\n1. {3}\n2. {4}",
        "Table 1: {0} (7), {1} (8), {2} (7)\nTable 2: {3} (7), {4} (8)",
        "1. {0} 2. {1}\n3. {2} 4. {3}\n5. {4}",
    ],
)
def test_other_ways_to_write_groups(layout, children):
    assert names_in(layout.format(*children)) == children


@pytest.mark.parametrize(
    "layout",
    [
        "1모둠: {0} {1} {2}\n2모둠: {3} {4}",
        "1모둠 {0} {1} {2}\n2모둠 {3} {4}",
        "1조 - {0}·{1}·{2}\n2조 - {3}·{4}",
        "<1모둠>\n{0} {1} {2}\n<2모둠>\n{3} {4}",
    ],
)
def test_korean_names_need_no_commas(layout):
    assert names_in(layout.format(*KOREAN)) == KOREAN


def test_groups_in_a_workbook():
    rows = [["Robins"], [], ["Boys", "Girls"], ["Ben", "Ada"], ["", "Dora"]]
    assert names_in(workbook(Groups=rows)) == ["Ben", "Ada", "Dora"]


@pytest.mark.parametrize(
    "text",
    [
        'Boys,Girls\n"Okafor, Ben","Moss, Ada"',
        "Boys,,Girls,\nBen,Okafor,Ada,Moss",
        "Boys,,Girls,\nSurname,Name,Surname,Name\nOkafor,Ben,Moss,Ada",
        "Table 1: Okafor, Ben; Moss, Ada\nTable 2: ;",
    ],
)
def test_surnames_within_groups(text):
    assert names_in(text) == ["Ben Okafor", "Ada Moss"]


def test_adults_and_leavers_among_the_groups_are_shown_and_left_out():
    text = "Table 1: Ada, Ben (left), Mrs Oak\nTable 2: Cem, Dora\nHelpers: Pat, Lee\nLeft: Zed"
    assert names_in(text) == ["Ada", "Cem", "Dora"]
    assert left_out_of(text) == {
        **dict.fromkeys(["Ben", "Zed"], "has left the class"),
        **dict.fromkeys(["Mrs Oak", "Pat", "Lee"], "a teacher or another adult"),
    }


@pytest.mark.parametrize(
    "text",
    [
        "Boys,,Girls\nBen,Zed,Ada\nCem,,Dora\nEli,,",
        "Table,Seat 1,Seat 2,Spare\n1,Ada,Ben,Zed\n2,Cem,Dora",
        "Picasso: Zed\nMonet: Ada, Ben\nKlee: Cem, Dora",
    ],
)
def test_a_name_that_falls_in_no_group_is_still_shown(text):
    assert "Zed" in [entry.name for entry in reading_of(text).entries]


def test_empty_groups_are_not_a_child():
    assert names_in("Boys,Girls") == []


def test_each_group_has_its_own_remarks():
    text = "남학생,비고,여학생,비고\n이바다,전출,김하늘,\n박나무,,최구름,교사 자녀"
    assert names_in(text) == ["박나무", "김하늘", "최구름"]


def test_a_class_grouped_twice_has_each_child_once_but_two_sams_are_two():
    twice = "Maths\nTable 1: Ada, Ben\nTable 2: Cem, Dora\n\nRed: Ada, Cem\nBlue: Ben, Dora"
    assert names_in(twice) == ["Ada", "Ben", "Cem", "Dora"]
    assert names_in("Table 1: Sam, Ada\nTable 2: Sam, Ben") == ["Sam", "Ada", "Sam", "Ben"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Green,Brown\nAda,Ben", "each column as a group"),
        ("Picasso,Monet\nAda Moss,Ben Okafor\nCem Kaya,", "each column as a group"),
        ("Ada Moss: Pat Moss, Lee Moss\nBen Roy: Jo Roy, Al Roy", "“Ada Moss” as a group"),
        ("Table 1,Ada,Moss\nTable 2,Ben,Okafor", "“Table 1” as a group"),
        ("Table 1: Ada Ben Cem\nTable 2: Dora Eli Fay", "each word as a child"),
        ("2A,2B\nAda Moss,Ben Okafor", "more than one class"),
        ("Ada Moss    Ben Okafor\nCem Kaya    Dora Lind", "Several columns"),
        ("Name\nAda and Ben\nCem", "several children"),
        ("Ada - Ben - Cem\nDora - Eli - Fay", "several children"),
        ("김하늘 이바다\n박나무 최구름", "several children"),
    ],
)
def test_a_guess_is_stated(text, doubt):
    assert doubt in " ".join(reading_of(text).doubts)


def test_a_label_that_could_be_a_child_can_be_ticked_back_in():
    assert left_out_of("Green,Brown\nAda,Ben") == dict.fromkeys(
        ["Green", "Brown"], "the name of a group"
    )


def test_one_group_can_be_chosen_and_sending_the_guess_back_changes_nothing():
    text = "Boys,Girls\nBen,Ada\nCem,Dora"
    assert names_in(text, columns=Columns(1)) == ["Ada", "Dora"]
    assert reading_of(text, columns=Columns(EVERY_COLUMN)) == reading_of(text)


@pytest.mark.parametrize(
    "text",
    [
        "Surname,First name\nMoss,Ada\nOkafor,Ben",
        "Ada,Moss\nBen,Okafor",
        "Name,Boy,Girl\nAda Moss,,x\nBen Okafor,x,",
        "Name,Monday,Tuesday\nAda Moss,Gran,Dad\nBen Okafor,Mum,Club",
        "Boys,Girls\n1,1\n\nName,Age\nAda Moss,7\nBen Okafor,8",
        "Child,Mother,Father\nAda Moss,Pat Moss,Al Moss\nBen Okafor,Jo Okafor,",
        "Table,First name,Last name\n1,Ada,Moss\n2,Ben,Okafor",
        'Table,Name\n1,"Moss, Ada"\n2,"Okafor, Ben"',
        "Table 1,Ada,Moss\nTable 1,Ben,Okafor",
        "Table 1\nMoss, Ada\nOkafor, Ben",
        "Ada Moss,Girl,2B\nBen Okafor,Boy,2B",
        "2B,Girl,Ada,Moss\n2B,Boy,Ben,Okafor",
        "Class: Robins\nTeachers: Ann Oak, Pat Elm\nSubjects: Maths, Art\n\nAda Moss\nBen Okafor",
        "Room 4: Robins\nAda Moss\nBen Okafor",
        "Ada Moss - asthma, glasses\nBen Okafor - nuts, eggs",
        "Ada Moss - Table 1\nBen Okafor - Table 2",
        "Ada Moss\tTable 1\nBen Okafor\tTable 2",
        "Ada    Moss\nBen    Okafor",
    ],
)
def test_an_ordinary_list_is_not_read_as_groups(text):
    assert names_in(text) == ["Ada Moss", "Ben Okafor"]


def test_colours_and_animals_are_also_names():
    assert names_in("Rose,Green\nRobin,Fox") == ["Rose Green", "Robin Fox"]
    assert names_in("Ada\nStar\nBen\nBear") == ["Ada", "Star", "Ben", "Bear"]
    assert names_in("Çağlar,Güler\nAli,Kaya") == ["Çağlar Güler", "Ali Kaya"]
