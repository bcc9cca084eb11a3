"""Telling gender, case and category from the Arabic words around a numeral."""

import re

from arnum_tts.numerals.arabic import cues
from arnum_tts.numerals.arabic.clock import half_of_day, is_announced
from arnum_tts.numerals.arabic.lookalikes import is_definite
from arnum_tts.numerals.arabic.nouns import NOUNS, Noun
from arnum_tts.numerals.reading.tokens import Token, Tokens
from arnum_tts.numerals.speaking.speaker import Context, Form
from arnum_tts.numerals.spelling import fold_spelling

# اجتماعات, إعلانات, تطبيقات: plurals of verbal nouns, which are masculine.
_VERBAL_NOUN = re.compile("ا.{2,4}ا.ات|ت..ي.ات")
_PARTICLES = re.compile("^[وف]?(?:[بك]?ال|لل)")
_YEARS = range(1300, 2200)


def form_of(context: Context, category: str | None) -> Form:
    before, after = context
    if before[0].key in ("ال", "بال"):
        before = before[before[0].key == "ال" :]
    if category in ("ordinal", "time"):
        return _adjective(before, after, category)
    if category == "year":
        governed = before[0].role != "stop"
        gender = "feminine" if _stem(before[0]).endswith("سنه") else "masculine"
        return Form(gender, "genitive" if governed else "nominative")
    if category == "fraction":
        return Form(case=_case(before), construct=after[0].role in ("", "noun"))
    if category == "date" or (_stem(before[0]) in cues.LABELS and after[0].role != "noun"):
        return Form(case=_case(before).replace("accusative", "oblique"))
    noun = _is_noun(after[0])
    return Form(_gender(after[0]) if noun else "masculine", _case(before), noun)


def category_of(number: int, context: Context) -> str | None:
    before, after = context
    following = after[0]
    if following.role == "month" or (following.role == "of" and after[1].role == "month"):
        return "date"
    if _stem(before[0]).removeprefix("ب") == "تاريخ" and number <= 31:
        return "date"
    if following.role in ("noun", "scale", "percent") and "definite" not in following.tags:
        return None
    if number <= 24 and (
        is_announced([*before[1::-1], following], 2)
        or (half_of_day(after, 0) and len(following.key) > 1)
    ):
        return "time"
    head = before[1] if before[0].key == "ال" else before[0]
    if (
        is_definite(head)
        and number
        and (_stem(head) in cues.RANKED or (head is before[1] and not _is_noun(following)))
    ):
        return "ordinal"
    if _stem(before[0]).removeprefix("ل") in cues.YEARS and number >= 100:
        return "year"
    era = following.key == "ه" or (
        following.key == "م" and before[0].key not in cues.BEFORE_GENITIVE - {"في", "منذ", "حتي"}
    )
    dated = (
        before[0].role == "month" or "month" in (before[1].role,) or before[0].key in ("في", "منذ")
    )
    paired = (
        before[0].role in ("dash", "and", "to")
        and before[1].value in _YEARS
        and not _is_noun(following)
    )
    return (
        "year"
        if (era and following.key == "ه") or (number in _YEARS and (era or dated or paired))
        else None
    )


def noun_to_inflect(count: int, after: Tokens, written: list[str]) -> tuple[Noun, str] | None:
    """The counted noun and its masculine adjective, when they do not agree with the count."""
    token, following = after[:2]
    if (
        not count
        or not _is_noun(token)
        or (token.value and token.role == "noun")
        or is_definite(following)
    ):
        return None
    noun, rest = NOUNS.get(token.name), count % 100
    if noun is None:
        # One and two are said through the noun, which only a final ة shows to be a singular.
        singular = count <= 2 and written[0].endswith("ة") and _gender(token) == "feminine"
        if not singular:
            return None
        noun = Noun(written[0], "")
    elif 3 <= rest <= 10:
        if "plural" in token.tags:
            return None
    elif rest not in (1, 2):
        ending = "ا" if rest and noun.declines and noun.gender == "masculine" else ""
        # In 30 يوم عمل the noun is itself in construct.
        governs = (
            not following.role
            and following.key not in cues.NOT_NOUNS
            and not following.key.endswith("ي")
            and _is_noun(following)
        )
        if (
            governs
            or "measure" not in token.tags
            or token.key == fold_spelling(noun.singular + ending, "ar")
        ):
            return None
    word = (
        written[1]
        if len(written) > 1 and not following.role and following.key not in cues.NOT_NOUNS
        else ""
    )
    if (
        count > 1
        and len(word) > 3
        and word.endswith("ة" if noun.gender == "feminine" else ("ي", "مربع", "مكعب"))
    ):
        # The plural of an adjective that describes people cannot be derived.
        derivable = rest < 3 or "measure" in token.tags or noun.gender == "feminine"
        return (noun, word.removesuffix("ة")) if derivable else None
    return noun, ""


def announces_phone(context: Context, digits: int) -> bool:
    near = []
    for token in context.before[:4]:
        if token.role == "stop" and token.key != ":":
            break
        near.append(_stem(token))
    if digits >= 7 and any(key.startswith(("رقم", "برقم")) for key in near):
        return True
    called = any(key in cues.PHONES or key[1:] in cues.PHONES for key in near)
    direct = bool(near) and (near[0] in ("رقم", "علي", "ب", ":") or near[0] in cues.PHONES)
    return called and (digits >= 7 or (direct and not {"سعر", "ثمن"} & set(near)))


def _adjective(before: Tokens, after: Tokens, category: str) -> Form:
    """An ordinal has the gender and the case of the noun before it."""
    head = before[0]
    noun = is_definite(head) or head.key == "ساعه"
    feminine = category == "time" or (noun and head.key.endswith(("ه", "ري")))
    prefixed = noun and head.key.lstrip("وف").startswith(("بال", "لل"))
    case = "genitive" if prefixed else _case(before[noun:])
    return Form("feminine" if feminine else "masculine", case.replace("accusative", "oblique"))


def _case(before: Tokens) -> str:
    first = before[0]
    if first.key in cues.BEFORE_GENITIVE or first.key.removeprefix("و") in cues.BEFORE_GENITIVE:
        return "genitive"
    if first.role in ("to", "month") or first.key in ("لل", "بال"):
        return "genitive"
    if first.key in cues.BEFORE_ACCUSATIVE:
        return "accusative"
    if first.role == "dash" and before[1].role == "digits":
        return "genitive"
    if first.role == "and" or first.key == "او":
        # What "and" joins shares a case.
        for at in (1, 2):
            if before[at].role == "digits":
                return _case(before[at + 1 :])
    for token in before[:4]:
        if token.role in ("stop", "comma", "digits"):
            break
        if token.key in cues.MEASURING_VERBS or (
            token.key[1:] in cues.MEASURING_VERBS and token.key[0] in "وفس"
        ):
            return "accusative"
    return "nominative"


def _is_noun(token: Token) -> bool:
    if token.role == "noun":
        return "definite" not in token.tags
    key = token.key
    if key in ("نقطه", "ثانيه"):
        return True
    if token.role or len(key) < 3 or key.isascii() or key in cues.NOT_NOUNS:
        return False
    # Words with a particle, and verbs, are not what is counted.
    return not (key.startswith(("ال", "وال", "بال", "لل", "لكل", "فقط", "ي")) or key.endswith("وا"))


def _gender(token: Token) -> str:
    key = token.key
    if token.name in NOUNS:
        return NOUNS[token.name].gender
    if key.endswith("ات"):
        return "masculine" if key in cues.MASCULINE or _VERBAL_NOUN.fullmatch(key) else "feminine"
    # أجهزة and أسئلة are plurals of masculine nouns.
    plural = (len(key) == 5 and key[0] == "ا" and key[3] not in "اوي") or key in (
        "طلبه",
        "قاده",
        "قضاه",
    )
    return "feminine" if key in cues.FEMININE or (key.endswith("ه") and not plural) else "masculine"


def _stem(token: Token) -> str:
    return _PARTICLES.sub("", token.key)
