"""Telling gender and case from the Arabic words around a numeral."""

import re

from arnum_tts.numerals.arabic import cues
from arnum_tts.numerals.arabic.lookalikes import is_definite
from arnum_tts.numerals.arabic.neighbours import gender_of, head_of, is_noun, is_plural, stem
from arnum_tts.numerals.arabic.nouns import NOUNS, Noun
from arnum_tts.numerals.reading.tokens import Tokens
from arnum_tts.numerals.speaking.speaker import Context, Form
from arnum_tts.numerals.spelling import fold_spelling

# A preposition and an indefinite noun: بفائدة, لتغطية.
_IN_CONSTRUCT = re.compile("و?[بل](?!ا?ل).{2,}ة")
# Not a singular noun, or not one with a plain dual: particles, verbs, plurals, weak endings.
_NO_DUAL = re.compile("^[وفبلأاتنس](?!.[اوي].$)|^..ا..|(?:[اوىيءته]|[اوي]ن)$")


def form_of(context: Context, category: str | None) -> Form:
    before, after, written = context
    article = before[0].key == "ال"
    if category in ("ordinal", "time") or (article and head_of(context) and not is_noun(after[0])):
        return _adjective(context, category)
    before = before[article:]
    if category == "year":
        governed = before[0].role != "stop"
        gender = "feminine" if stem(before[0]).endswith("سنه") else "masculine"
        return Form(gender, "genitive" if governed else "nominative")
    word = written[written[0] in ("-", "−")]
    case = "genitive" if _IN_CONSTRUCT.fullmatch(word) else _case(before)
    changed = after[0].role == "percent" and any(t.key in cues.CHANGING_VERBS for t in before[:4])
    case = "accusative" if changed and case == "nominative" else case
    if category == "fraction":
        return Form(case=case, construct=after[0].role in ("", "noun"))
    if category == "date" or (stem(before[0]) in cues.LABELS and after[0].role != "noun"):
        return Form(case=case.replace("accusative", "oblique"))
    noun = is_noun(after[0])
    return Form(gender_of(after[0]) if noun else "masculine", case, noun)


def noun_to_inflect(count: int, context: Context, written: list[str]) -> tuple[Noun, str] | None:
    """The counted noun and its masculine adjective, when they do not agree with the count."""
    token, following = context.after[:2]
    if (
        not count
        or not is_noun(token)
        or (token.value and token.role == "noun")
        or is_definite(following)
    ):
        return None
    noun, rest = NOUNS.get(token.name), count % 100
    if noun is None:
        # One and two are said through the noun.
        if count > 2 or not _unlisted_singular(context, written[0]):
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
            and is_noun(following)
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


def _unlisted_singular(context: Context, word: str) -> bool:
    """Whether a word that is in no table is a singular noun which the numeral counts."""
    before, token = context.before, context.after[0]
    if word.endswith("ة"):
        return gender_of(token) == "feminine"
    # In الخيار 2 جيد the numeral is a label.
    counts = before[0].role in ("stop", "comma") or _case(before) != "nominative"
    return counts and word.isalpha() and not (_NO_DUAL.search(word) or is_plural(token))


def _adjective(context: Context, category: str | None) -> Form:
    """A numeral that describes the noun before it has that noun's gender and case."""
    before = context.before[context.before[0].key == "ال" :]
    head = head_of(context)
    noun = head is not None or before[0].key == "ساعه"
    feminine = category == "time" or (head is not None and head.feminine)
    prefixed = noun and before[0].key.lstrip("وف").startswith(("بال", "لل"))
    # In في عيد ميلاده the noun is the genitive of another.
    owned = noun and is_noun(before[1]) and before[2].key in cues.PREPOSITIONS
    case = "genitive" if prefixed or owned else _case(before[noun:])
    return Form("feminine" if feminine else "masculine", case.replace("accusative", "oblique"))


def _case(before: Tokens) -> str:
    first = before[0]
    if first.role == "dash":
        # Between numbers a dash is "to"; else it is the numeral's own sign.
        return "genitive" if before[1].role == "digits" else _case(before[1:])
    key = first.key if first.key in cues.BEFORE_GENITIVE else first.key.removeprefix("و")
    governs = key in cues.BEFORE_GENITIVE and ("definite" not in first.tags or "year" in first.tags)
    if governs or first.role in ("to", "month") or key in ("لل", "بال"):
        return "genitive"
    if before[1].key in cues.BEFORE_VERBAL_NOUN and is_noun(first):  # تم سحب 20
        return "genitive"
    if first.key in cues.BEFORE_ACCUSATIVE:
        return "accusative"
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
