"""Every layout gives the same verdicts, and a bad one a clear error."""

import json
from pathlib import Path

import huggingface_hub
import pyarrow as pa
import pytest
from pyarrow import parquet

from arnum_tts.corpus.columns import Columns
from arnum_tts.corpus.locating import locate
from arnum_tts.corpus.reading import Corpus
from arnum_tts.errors import InputError

A, B = "قال «نعم» 5 مرات", "في البيت كتاب"


@pytest.fixture
def read(here):
    (here / "c/wavs").mkdir(parents=True)
    for name in "ab":
        (here / f"c/wavs/{name}.wav").write_text(name)

    def entries(name, content, **columns):
        Path("c", name).write_bytes(content if isinstance(content, bytes) else content.encode())
        chosen = Columns.chosen(*map(columns.get, ("audio", "text", "source")))
        return Corpus(locate("c"), chosen, None)

    return entries


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("metadata.csv", f"a|{A}\nb|{B}"),
        ("metadata.csv", f"\ufeffa|خام|{A}\r\n\r\nb|{B}|\r\n"),
        ("metadata.txt", f"wavs\\a.wav|{A}|0\nb.wav|speaker|{B}\n"),
        ("metadata.csv", f'sep=;\na;"{A}"\n;\nb;{B}\n'),
        ("metadata.csv", f'"a"|"{A}"\n"b"|"{B}"\n'),
        ("metadata.tsv", f"a\t{A}\nb\t{B}\n"),
        ("metadata.csv", f"id|text\na|{A}\nb|{B}\n"),
        ("metadata.csv", f"file_name,transcription\nwavs/a.wav,{A}\nwavs/b.wav,{B}\n"),
        ("Metadata.CSV", f'\ufeffFile_Name;Text\r\nwavs/a.wav;"{A}"\r\n;\r\nwavs/b.wav;{B}\r\n'),
        (
            "train.jsonl",
            f'{{"audio_filepath": "wavs/a.wav", "text": "{A}", "offset": 0.0}}\n\n'
            f'{{"audio": {{"path": "wavs/b.wav"}}, "Text": "{B}", "language": "Arabic"}}\n',
        ),
    ],
)
def test_text_manifests(read, here, name, content):
    corpus = read(name, content)
    found = [(entry.audio.read_text(), entry.text, entry.language) for entry in corpus]
    assert found == [("a", A, "ar"), ("b", B, "ar")]
    corpus.copy_kept(iter([True, False]), here / "kept")
    others = [line for line in content.encode().splitlines(True) if B.encode() not in line]
    assert (here / "kept" / name).read_bytes() == b"".join(others)


def test_a_rejected_row_takes_all_its_lines_with_it(read, here):
    corpus = read("metadata.csv", f'file_name,text\na,"{A}\n{A}"\nb,{B}\n')
    corpus.copy_kept(iter([False, True]), here / "kept")
    assert (here / "kept/metadata.csv").read_text("utf-8") == f"file_name,text\nb,{B}\n"


def test_ljspeech_has_no_quoting_and_its_columns_go_by_number(read):
    (entry,) = read("metadata.csv", f'a|"{A}|{B}|radio', text="2", source="4")
    assert (entry.text, entry.source) == (f'"{A}', "radio")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("metadata.csv", f"a|{A}\nb\n", r"metadata.csv, line 2: no '\|'"),
        ("metadata.csv", f"a|x\nb|{B}".encode("cp1256"), "line 2: not UTF-8"),
        ("metadata.csv", f"a,{A}\nb,{B}, {B}\n", "line 2: 3 cells"),
        ("metadata.csv", "clip,words\na,b\n", "no header row.*--audio-column"),
        ("metadata.csv", f"x|{A}\n", "line 1: there is no audio at"),
        ("metadata.jsonl", "", "has no rows"),
        ("metadata.jsonl", '{"audio": "a", "text": "x"}\n{"audio"', "line 2: not JSON"),
        ("metadata.jsonl", '{"audio": "a"}', "line 1: no text column"),
        ("metadata.jsonl", '[{"audio": "a", "text": "x"}]', "one JSON array"),
        ("metadata.jsonl", '{"audio": "a", "text": "x", "offset": 2.5}', "cut it into clips"),
        ("metadata.jsonl", '{"audio": "a", "text": "x", "language": "en"}', "line 1: unknown lang"),
        ("train.parquet", "not a table", "train.parquet cannot be read"),
        ("notes.md", "", "has no metadata.csv"),
    ],
)
def test_bad_manifests(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)


def test_the_splits_of_an_audio_folder_are_its_sources(audit, here, clips):
    for split, name in ("train", "plain"), ("test", "year"):
        (folder := here / "folder" / split).mkdir(parents=True)
        (folder / "1.wav").write_bytes(clips.audio[name])
        row = {"id": name, "file_name": "1.wav", "text": clips.texts[name]}
        (folder / "metadata.jsonl").write_text(json.dumps(row))
    found = audit("folder")
    assert {row["source"]: row["kept"] for row in found.clips.values()} == {"train": 1, "test": 1}
    assert (found.path / "kept/test/metadata.jsonl").read_text() == json.dumps(row)


@pytest.mark.parametrize("layout", ["hub", "saved"])
def test_a_dataset_that_holds_its_audio(audit, here, clips, monkeypatch, layout):
    audio = [clips.audio["plain"], b"junk", clips.audio["year"]]
    table = pa.table(
        {
            "id": [1, 2, 3],
            "audio": [{"bytes": content, "path": None} for content in audio],
            "sentence": list(clips.texts.values()),
        }
    )
    if layout == "hub":
        (here / "snapshot/data").mkdir(parents=True)
        parquet.write_table(table, here / "snapshot/data/train-00000-of-00001.parquet")
        monkeypatch.setattr(
            huggingface_hub, "snapshot_download", lambda *_, **__: here / "snapshot"
        )
    else:
        from datasets import Dataset

        Dataset(table).save_to_disk("team/voice")
    found = audit("team/voice")
    assert [row["reason"] for row in found.clips.values()] == [None, "corrupt", None]
    (kept,) = found.path.glob("kept/**/*.parquet")
    assert parquet.read_table(kept).to_pylist() == table.take([0, 2]).to_pylist()
