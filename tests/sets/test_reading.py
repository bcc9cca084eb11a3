import json

import pytest

from arnum_tts import InputError, load_set
from arnum_tts.sets import table

CLEAN = 'id,text,expect\na,"وصل 47 زائراً, أمس",47\nb,رمزك ٠٥٠١ الآن,0501\n'


def read(tmp_path, content, name="set.csv", **options):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_set(path, **options).items


def test_text_and_expect_are_enough(tmp_path):
    rows = "text,expect\nوصل 47 زائراً,47\nالموعد ٦:٣٠ غداً,6:30\nکل پچیس لوگ آئے,25\n"
    assert [(i.id, i.category, i.form, i.language, i.span) for i in read(tmp_path, rows)] == [
        ("row_1", "count", "western", "ar", (4, 6)),
        ("row_2", "time", "arabic_indic", "ar", (7, 11)),
        ("row_3", "count", "spelled", "ur", (3, 7)),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "My sentences\n\n" + CLEAN,
        CLEAN.replace("id,text,expect", " ID, Text ,EXPECT,,"),
        CLEAN.replace("\nb", "\n,,\n\nb") + ",,\n",
        CLEAN.replace(",0501", ",۰۵۰۱"),
        "sep=;\nid;text;expect\na;وصل 47 زائراً, أمس;47\nb;رمزك ٠٥٠١ الآن;0501",
        "expect\ttext\tid\n47\tوصل 47 زائراً, أمس\ta\n0501\tرمزك ٠٥٠١ الآن\tb",
        '{"ID":"a","text":"وصل 47 زائراً, أمس","expect":47}\r\n\r\n'
        '{"id":"b","text":"رمزك ٠٥٠١ الآن","expect":"0501","form":"Arabic-Indic"}',
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_result(tmp_path, saved):
    assert read(tmp_path, saved) == read(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("text,expect\n", "has no rows"),
        ("sentence,number\nوصل 5,5", "no header row with the columns text and expect"),
        ("text,expect,Text\nوصل 5,5,x", "line 1: the column text comes twice"),
        ("text,expect\nوصل 5,5\nوصل 1,500 زائر,1500", "line 3: 3 cells under 2 columns"),
        ('text,expect\n"وصل 5,5\nوصل 6,6', "line 2: broken CSV quoting"),
        ("text,expect\n\nوصل 5,five", "line 3: cannot read expect 'five'"),
        ("text,expect\nوصل 5,6", "line 2: expect is '6', but the text holds no such number"),
        ("text,expect\n,6", "line 2: text is empty"),
        ("text,expect,form\nوصل 5,5,roman", "line 2: unknown form 'roman'"),
        ("text,expect,language\nوصل 5,5,fa", "line 2: unknown language 'fa'"),
        ("text,expect,span\nوصل 5,5,2 99", "line 2: span"),
        ("id,text,expect\na,وصل 5,5\nA,وصل 6,6", "line 3: the same id and form .* as line 2"),
        ('{"text":"وصل 5","expect":5}\n{"text":', "line 2: not JSON Lines"),
        ('{"text":"وصل 5"}', "line 1: no expect"),
        ('{"text":["5"],"expect":5}', "line 1: text must be text"),
        ('{"text":"5 \\ud800","expect":5}', "line 1: unreadable JSON"),
        ("text,expect\n" + "و" * 5001 + " 5,5", "line 2: text has 5,003 characters"),
        ("text,expect\nوصل 5,5".encode("cp1256"), "line 2: not UTF-8"),
    ],
)
def test_bad_input_names_the_file_row_and_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=rf"set\.csv.*{message}"):
        read(tmp_path, content)


def test_too_many_rows_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "MAX_ROWS", 1)
    with pytest.raises(InputError, match="more than 1 rows"):
        read(tmp_path, CLEAN)


def test_no_id_makes_a_file_name_that_leaves_its_folder(tmp_path):
    ids = ["../../x", "/etc/x", "..", "a/b", "a_b", "a\\b", "-rf", "ع" * 300, "a\x00b", "C:x"]
    rows = "\n".join(json.dumps({"id": name, "text": "وصل 5", "expect": "5"}) for name in ids)
    stems = [item.file_stem() for item in read(tmp_path, rows, "set.jsonl")]
    assert len(set(stems)) == len(ids)
    for stem in stems:
        assert not set(stem) & set("/\\:\x00")
        assert stem[0] not in ".-"
        assert len(stem.encode()) < 200
