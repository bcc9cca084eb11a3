"""The closed question: does the clip say this number, rather than a near miss or nothing?

Two opinions are added up, in nats: the letter layer's, and the decoder's after taking away most of
what it would have said of silence. The constants were fixed on other clips than it is measured on.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import torch
from rapidfuzz.distance import Postfix

from arnum_tts.listening.audio import RATE, Samples
from arnum_tts.listening.candidates import NOTHING, Candidates
from arnum_tts.listening.decoder import Memory, TreeDecoder
from arnum_tts.listening.letters import LetterLayer
from arnum_tts.listening.models import DECODER_WEIGHTS
from arnum_tts.listening.requests import Check, Question
from arnum_tts.listening.whisper import Whisper

_PRIOR_WEIGHT = 0.7
_LETTER_WEIGHT = 0.6
_LEAST_MARGIN = 1.0
# With the usual margin these let more than 1% of wrong values through.
_WIDER_MARGINS = {"decimal": 3.0, "fraction": 3.0}
# The decoder is the costly opinion, so it hears only those that the letter layer ranks best.
_WORDINGS_WEIGHED = 2
_RIVALS_WEIGHED = 8
# Past where two sentences differ, this many tokens show whether the number ends there.
_TOKENS_AFTER = 4
_SILENCE_SECONDS = 4
_SCRIPT_TOKEN = re.compile(r" ?(?:[\u0600-\u06ff\ufffd]+|[.,])")


class CrossCheck:
    def __init__(self, whisper: Whisper) -> None:
        self.whisper, self._letters = whisper, LetterLayer()
        self._decoder = TreeDecoder(whisper.folder / DECODER_WEIGHTS)
        silence = whisper.encode(np.zeros(RATE, np.float32), _SILENCE_SECONDS)
        self._silence = self._decoder.remember(silence)
        self._end = whisper.tokenizer("ar").eot
        # Without digits and other scripts to choose from, words pay nothing for being words.
        pieces = whisper.vocabulary.decode_batch([[token] for token in range(self._end)])
        self._script = [token for token, text in enumerate(pieces) if _SCRIPT_TOKEN.fullmatch(text)]

    @contextmanager
    def sharing_cores(self) -> Iterator[None]:
        """Each worker gets its share of torch's threads: together they would only wait."""
        before = torch.get_num_threads()
        torch.set_num_threads(self.whisper.threads_each)
        try:
            yield
        finally:
            torch.set_num_threads(before)

    def check(
        self, states: Samples, language: str, transcript: str, questions: Sequence[Question]
    ) -> dict[Question, Check]:
        """The answer to each question about one clip."""
        memory = self._decoder.remember(states)
        return {q: self._answer(states, memory, language, transcript, q) for q in questions}

    def _answer(
        self, states: Samples, memory: Memory, language: str, transcript: str, question: Question
    ) -> Check:
        if question.span is None:
            return Check(undecided_because="the numeral was not found in the text")
        candidates = Candidates(question, question.span, language)
        expected = candidates.expected
        fit = self._letters.fit(states, list(expected))
        if not np.isfinite(max(fit.values())):
            return Check(undecided_because="the clip is too short to hold the sentence")
        if max(len(self._tokens(s, language)) for s in expected) > self._decoder.longest // 2:
            return Check(undecided_because="the sentence is too long for the cross-check")
        wordings = list(_best_fitting(expected, fit, _WORDINGS_WEIGHED))
        leads = {wordings[0]: 0.0, **self._leads(wordings[0], wordings[1:], fit, memory, language)}
        best = min(leads, key=leads.__getitem__)

        rivals = candidates.rivals(expected[best])
        heard = candidates.heard(transcript)
        fit |= self._letters.fit(states, [*rivals, *heard, candidates.without_number])
        values = {
            **_best_fitting(rivals, fit, _RIVALS_WEIGHED),
            **_best_fitting(heard, fit, 1),
            candidates.without_number: NOTHING,
        }
        leads = self._leads(best, list(values), fit, memory, language)
        runner_up = min(leads, key=leads.__getitem__)
        margin = round(leads[runner_up], 1)
        winner = question.expect if margin > 0 else values[runner_up]
        if abs(margin) < _WIDER_MARGINS.get(question.category, _LEAST_MARGIN):
            return Check(None, winner, margin, f"too close to call against {values[runner_up]}")
        return Check(margin > 0, winner, margin)

    def _leads(
        self, best: str, others: list[str], fit: dict[str, float], memory: Memory, language: str
    ) -> dict[str, float]:
        """By how much `best` beats each of the others."""
        if not others:
            return {}
        ours, sentences, ends = self._tokens(best, language), [], []
        for other in others:
            theirs = self._tokens(other, language)
            shared_end = Postfix.similarity(ours, theirs)
            skipped = max(0, shared_end - _TOKENS_AFTER)
            sentences.append(theirs[: len(theirs) - skipped][: self._decoder.longest])
            ends.append(len(ours) - skipped)
        sentences.append(ours[: max(ends)])
        given_clip = self._decoder.score(sentences, memory, self._script)
        given_silence = self._decoder.score(sentences, self._silence, self._script)
        scores = [a - _PRIOR_WEIGHT * b for a, b in zip(given_clip, given_silence, strict=True)]
        return {
            other: float(scores[-1][: end - 1].sum() - theirs.sum())
            + _LETTER_WEIGHT * (fit[best] - fit[other])
            for other, theirs, end in zip(others, scores, ends, strict=False)
        }

    def _tokens(self, sentence: str, language: str) -> list[int]:
        text = self.whisper.tokenizer(language).encode(f" {sentence}")
        return [*self.whisper.prompt(language), *text, self._end]


def _best_fitting(sentences: dict[str, str], fit: dict[str, float], count: int) -> dict[str, str]:
    return {s: sentences[s] for s in sorted(sentences, key=fit.__getitem__, reverse=True)[:count]}
