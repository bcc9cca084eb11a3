"""Fits the cross-check's letter layer, on espeak-ng alone: python benchmarks/fit_letters.py

The text is random numbers among random pieces of Whisper's vocabulary, so it holds no sentence of
any set or benchmark. Kokoro is left out, to show how the layer does on a voice that it never met.
"""

import random
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch
from known_audio import WORK, in_digits, random_value
from piper.tashkeel import TashkeelDiacritizer
from safetensors.torch import save_file

from arnum_tts.engines.process import run_program
from arnum_tts.listening import letters, models
from arnum_tts.listening.audio import decode, speech_in
from arnum_tts.listening.whisper import Whisper, window_for
from arnum_tts.numerals import CATEGORIES, wordings
from arnum_tts.storage import digest

CLIPS = {"ar": 420, "ur": 220}
EPOCHS = 12
BATCH = 8
VARIANTS = ("", "", "", "", "+m1", "+m3", "+m7", "+f1", "+f2", "+f4", "+klatt")


def utterance(language: str, pieces: list[str], chance: random.Random) -> tuple[str, str]:
    """What espeak-ng is given, and the words that it then says."""
    given, said = [], []
    digits = chance.random() < 0.3
    for _ in range(2):
        filler = ["".join(chance.sample(pieces, 2)) for _ in range(chance.randint(1, 2))]
        category = chance.choice(("count", "year", "percentage") if digits else CATEGORIES)
        value = random_value(category, chance)
        styles = list(wordings(value, language, category).values())
        if digits:
            styles = list(wordings(value, language, "count").values())[:1]
        words = chance.choice(styles)
        given += [*filler, in_digits(value, language) if digits else words]
        said += [*filler, words]
    return " ".join(given), " ".join(said)


def examples(whisper: Whisper) -> list[tuple[torch.Tensor, str]]:
    chance, add_vowels = random.Random(0), TashkeelDiacritizer()
    tokens = whisper.vocabulary.decode_batch([[n] for n in range(whisper.tokenizer("ar").eot)])
    alphabets = {"ar": "[ء-غف-ي]+", "ur": "[آابت-غفقل-نوپٹچڈڑکگںھہیے]+"}
    jobs = []
    for language, count in CLIPS.items():
        pieces = [t.strip() for t in tokens if re.fullmatch(alphabets[language], t.strip())]
        for _ in range(count):
            given, said = utterance(language, pieces, chance)
            if language == "ar" and chance.random() < 0.4:
                given = add_vowels(given)
            voice = language + chance.choice(VARIANTS)
            jobs.append((["-v", voice, "-s", str(chance.randint(155, 190)), given], said))

    def encode(arguments: list[str]) -> torch.Tensor:
        path = WORK / "states" / f"{digest(arguments)[:16]}.npy"
        if not path.exists():
            speech = speech_in(decode(run_program(["espeak-ng", "--stdout", *arguments], 60)))
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, whisper.encode(speech, window_for(speech)).astype(np.float16))
        return torch.from_numpy(np.load(path))

    with ThreadPoolExecutor(whisper.workers) as pool:
        states = pool.map(encode, [arguments for arguments, _ in jobs])
        return list(zip(states, [said for _, said in jobs], strict=True))


def fit(data: list[tuple[torch.Tensor, str]]) -> dict[str, torch.Tensor]:
    torch.manual_seed(0)
    layer = torch.nn.Conv1d(data[0][0].shape[1], letters.CLASS_COUNT, letters.CONTEXT_FRAMES)
    data = sorted(data, key=lambda example: len(example[0]))
    batches = [data[start : start + BATCH] for start in range(0, len(data), BATCH)]
    optimiser = torch.optim.AdamW(layer.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, EPOCHS * len(batches))
    for epoch in range(EPOCHS):
        total = 0.0
        for index in torch.randperm(len(batches)).tolist():
            states, texts = zip(*batches[index], strict=True)
            padded = torch.nn.utils.rnn.pad_sequence(list(states), batch_first=True).float()
            scores = letters.letter_scores(padded, layer.weight, layer.bias)
            loss = -letters.log_likelihoods(scores, list(map(len, states)), texts).mean()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: {total / len(batches):.1f} nats a clip", flush=True)
    return {name: tensor.half() for name, tensor in layer.state_dict().items()}


if __name__ == "__main__":
    whisper = Whisper(models.converted(models.resolve(models.CROSS_CHECKER)))
    save_file(fit(examples(whisper)), letters.WEIGHTS)
