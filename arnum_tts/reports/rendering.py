"""Filling templates. Whatever goes into one stays text, in HTML and in Markdown."""

import re
from functools import cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from arnum_tts.errors import InputError
from arnum_tts.reports import wording
from arnum_tts.storage import write_whole

_PACKAGE = "arnum_tts.reports"
# Every page starts with this, which tells a page that may be replaced from someone's own file.
STAMP = "<!-- Written by arnum-tts. Edits are lost when it is written again. -->"
# `$` starts a formula on GitHub and the Hub, and `://`, `www.` and `@` start links.
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_LIST_MARK = re.compile(r"^(\d*)((?<!\d)[-+]|(?<=\d)[.)])(?= |$)")


def render(template: str, **values: object) -> str:
    return render_in(_PACKAGE, template, **values)


def render_in(package: str, template: str, /, **values: object) -> str:
    """A template of another package, which may build on the ones here."""
    return _environment(package, template.endswith(".md")).get_template(template).render(values)


def markdown_text(value: object) -> str:
    text = _MARKUP.sub(r"\\\g<0>", wording.one_line(str(value)).strip())
    return _LIST_MARK.sub(r"\1\\\2", text)


def markdown_code(text: str) -> str:
    return "`" + wording.one_line(text).replace("`", "'") + "`"


def write_page(path: Path, content: str) -> None:
    if path.exists() and not is_ours(path):
        raise InputError(f"{path} was not written by arnum-tts, so it is left alone")
    write_whole(path, content)


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(200)
    return not start or STAMP.encode() in start


class _Markdown(str):
    """Markdown of our own making, which needs no escaping."""


@cache
def _environment(package: str, markdown: bool) -> Environment:
    def escaped(value: object) -> str:
        return value if isinstance(value, _Markdown) else markdown_text(value)

    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(_PACKAGE)]),
        autoescape=not markdown,
        finalize=escaped if markdown else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(wording=wording, stamp=_Markdown(STAMP))
    environment.filters.update(code=lambda text: _Markdown(markdown_code(text)), verbatim=_Markdown)
    return environment
