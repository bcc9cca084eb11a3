"""English numbers in Urdu letters, as many Urdu voices say digits."""

from arnum_tts.numerals.english import words

_SCALES = (10**12, 10**9, 10**6, 10**3, 100)


def in_urdu_letters(number: int) -> str:
    pieces = []
    for scale in _SCALES:
        count, number = divmod(number, scale)
        if count:
            pieces += [in_urdu_letters(count), words.SCALES[scale].split()[1]]
    if number > 20 and number % 10:
        pieces.append(words.NUMBERS[number - number % 10].split()[1])
        number %= 10
    if number or not pieces:
        pieces.append(words.NUMBERS[number].split()[1])
    return " ".join(pieces)
