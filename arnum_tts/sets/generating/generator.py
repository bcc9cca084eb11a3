"""Filling every carrier of a language with values."""

import re
from collections.abc import Collection, Iterator, Sequence
from random import Random

from arnum_tts.errors import ArnumError
from arnum_tts.numerals.limits import check_language
from arnum_tts.scoring.verdict import judge
from arnum_tts.sets.catalogue import load_set
from arnum_tts.sets.generating import arabic, urdu
from arnum_tts.sets.generating.carrier import Carrier
from arnum_tts.sets.generating.figures import Draw
from arnum_tts.sets.generating.slices import slices_of
from arnum_tts.sets.generating.wording import in_digits, in_words
from arnum_tts.sets.item import Item, ItemSet, in_three_forms

CARRIERS = {"ar": arabic.CARRIERS, "ur": urdu.CARRIERS}

_CHOICE = re.compile(r"\((.*?)\)")
_MOST_TRIES = 1_000


def generate(seed: int, language: str = "ar") -> ItemSet:
    """A set with the design of `ar` or `ur`, and none of its sentences."""
    check_language(language)
    published = {item.text for item in load_set(language).items}
    return ItemSet("custom", draw_items(language, seed, f"{language}_seed{seed}", published))


def draw_items(
    language: str, seed: int, prefix: str, avoid: Collection[str] = ()
) -> tuple[Item, ...]:
    """Ids begin with `prefix`. No text is repeated, and none is among `avoid`."""
    # A string, because Random takes -7 for 7.
    random, taken = Random(f"{language} {seed}"), set(avoid)
    items: list[Item] = []
    for category, carriers in CARRIERS[language].items():
        for number, (carrier, draw) in enumerate(_in_rounds(carriers, random), 1):
            name = f"{prefix}_{category}_{number:02}"
            for _ in range(_MOST_TRIES):
                forms = _sentence(name, category, language, carrier, draw, random)
                texts = [item.text for item in forms]
                if taken.isdisjoint(texts) and all(map(_can_be_won, forms)):
                    break
            else:
                raise ArnumError(f"no new sentence is left for the carrier {carrier.text}")
            taken.update(texts)
            items += forms
    return tuple(items)


def _in_rounds(carriers: Sequence[Carrier], random: Random) -> Iterator[tuple[Carrier, Draw]]:
    """Each carrier once before any comes again, so that a set's first sentences are varied."""
    waiting = [(one, random.sample(one.draws, len(one.draws))) for one in carriers]
    while waiting := [(carrier, draws) for carrier, draws in waiting if draws]:
        random.shuffle(waiting)
        yield from [(carrier, draws.pop()) for carrier, draws in waiting]


def _can_be_won(item: Item) -> bool:
    """Whether a perfect transcript passes. Some do not: اسی is both "eighty" and "this same"."""
    given = (item.expect, item.text, item.language, item.category)
    return judge(*given).recovered and judge(*given, item.text, item.span).recovered


def _sentence(
    name: str, category: str, language: str, carrier: Carrier, draw: Draw, random: Random
) -> list[Item]:
    figure = draw(random)
    words, noun = in_words(figure, carrier, category, language)
    text = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), carrier.text)
    return in_three_forms(
        text.replace("{}", f"{{}} {noun}") if noun else text,
        (*in_digits(figure, carrier, language), words),
        name=name,
        category=category,
        expect=figure.expect,
        language=language,
        slices=slices_of(figure, carrier, category, language),
    )
