"""Edit distances from one string to every prefix of a list of words."""

from itertools import accumulate


def costs_by_prefix(carrier: str, words: list[str], anchored: bool = True) -> list[int]:
    """The Levenshtein distance from the carrier to the first 0, 1, 2... words, joined.

    Unless `anchored`, any start of the words may be skipped for free.
    rapidfuzz gives one distance a call, which would make this cubic. Myers's bit-vector
    algorithm gives them all in one pass.
    """
    costs, same = [len(carrier)], 0
    for word in words if anchored else ():
        if not carrier.startswith(word, same):
            break
        same += len(word)
        costs.append(len(carrier) - same)
    if same == len(carrier) and anchored:
        # Past a carrier that was heard exactly, every letter is one edit.
        return costs + list(accumulate(map(len, words[len(costs) - 1 :])))
    positions: dict[str, int] = {}
    for place, letter in enumerate(carrier[same:]):
        positions[letter] = positions.get(letter, 0) | 1 << place
    mask = (1 << len(carrier) - same) - 1
    rises, falls, length = mask, 0, 0
    for word in words[len(costs) - 1 :]:
        for letter in word if mask else ():
            equal = positions.get(letter, 0)
            diagonal = (((equal & rises) + rises) ^ rises) | equal | falls
            up = (falls | ~(diagonal | rises)) << 1 | anchored
            down = (rises & diagonal) << 1
            rises, falls = (down | ~(diagonal | up)) & mask, up & diagonal & mask
        length += len(word) * anchored
        costs.append(length + rises.bit_count() - falls.bit_count())
    return costs
