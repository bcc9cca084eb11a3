"""`arnum-tts verbalize`, the front end for users' own pipelines."""

import io

import pytest


@pytest.fixture
def pipe(cli, monkeypatch):
    def call(content, *arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
        return cli("verbalize", *arguments)

    return call


def test_each_line_keeps_its_ending_and_gets_its_own_language(pipe):
    ended = pipe("وصل ٢٠ ضيفا\n\nقیمت ۵۰ روپے ہے\r\n12".encode())
    assert ended.out == "وصل عشرون ضيفا\n\nقیمت پچاس روپے ہے\r\nبارہ"


def test_bad_input_is_named(pipe):
    assert "line 2" in pipe(b"1\n\xff\n").err
    assert "unknown language" in pipe(b"", "--language", "fa").err
