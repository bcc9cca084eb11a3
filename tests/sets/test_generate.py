import json
import re
import subprocess
import sys

import pytest

from arnum_tts import ArnumError, load_set
from arnum_tts.sets.generating import generator
from arnum_tts.sets.generating.carrier import Carrier
from arnum_tts.sets.generating.figures import one_of


@pytest.mark.parametrize("language", ["ar", "ur"])
def test_a_fresh_set_shares_no_text_or_id_with_the_published_one(language):
    # The published sets were drawn from this very seed.
    fresh, published = generator.generate(0, language).items, load_set(language).items
    assert len(fresh) == len(published)
    assert not {item.text for item in fresh} & {item.text for item in published}
    assert not {item.id for item in fresh} & {item.id for item in published}


def test_the_seed_alone_decides_the_set(cli):
    command = [sys.executable, "-m", "arnum_tts", "generate", "--seed", "5", "--language", "ur"]
    elsewhere = subprocess.run(command, capture_output=True, check=True).stdout.decode()
    assert cli("generate", "--seed", 5, "--set", "ur").out == elsewhere

    other = cli("generate", "--seed", -5, "--language", "ur").out
    texts = [{json.loads(row)["text"] for row in out.splitlines()} for out in (elsewhere, other)]
    assert len(texts[0] & texts[1]) < len(texts[0]) / 5


def test_without_a_seed_one_is_chosen_and_named(cli):
    first = cli("generate")
    seed = re.match(r"407 sentences from seed (\d+)", first.err)[1]
    assert cli("generate", "--seed", seed).out == first.out


def test_a_file_is_replaced_only_on_request(cli, here):
    command = ("generate", "--language", "ur", "--out", "new/set.jsonl", "--seed")
    assert cli(*command, 1).status == cli(*command, 1).status == 0
    first = load_set(here / "new/set.jsonl")

    refused = cli(*command, 2)
    assert refused.status == 1 and "--overwrite" in refused.err
    assert load_set(here / "new/set.jsonl") == first
    assert cli(*command, 2, "--overwrite").status == 0
    assert load_set(here / "new/set.jsonl") == generator.generate(2, "ur") != first


def test_a_folder_gets_a_file_named_for_the_seed(cli, here):
    assert cli("generate", "--language", "ur", "--seed", 3, "--out", ".").status == 0
    assert [file.name for file in here.iterdir()] == ["ur_seed3.jsonl"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("--language", "core"), "ar, ur"), (("--out", "set.csv"), "set.jsonl")],
)
def test_what_cannot_be_generated_is_explained(cli, here, arguments, message):
    refused = cli("generate", *arguments)
    assert refused.status == 1 and message in refused.err
    assert not list(here.iterdir())


def test_a_value_that_the_scorer_cannot_read_back_is_drawn_again(monkeypatch):
    real = generator.judge
    monkeypatch.setattr(
        generator,
        "judge",
        lambda expect, heard, *rest: real(expect, heard * (expect != "5"), *rest),
    )
    carrier = Carrier("news", "میدان میں {} لوگ تھے۔", (one_of(5, 6, 7),) * 2)
    monkeypatch.setitem(generator.CARRIERS, "ur", {"count": (carrier,)})
    for seed in range(5):
        assert {item.expect for item in generator.draw_items("ur", seed, "ur")} == {"6", "7"}


def test_a_carrier_that_runs_out_of_values_is_named(monkeypatch):
    carrier = Carrier("news", "میدان میں {} لوگ تھے۔", (one_of(5),) * 2)
    monkeypatch.setitem(generator.CARRIERS, "ur", {"count": (carrier,)})
    with pytest.raises(ArnumError, match=r"no new sentence.*میدان"):
        generator.draw_items("ur", 0, "ur")
