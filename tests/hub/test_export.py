import os
import subprocess
import sys
import zipfile

import pytest

TWO_CALLS = """
import arnum_tts, datasets, evaluate
rows = datasets.load_dataset("arnum-tts")["spelled"]
metric = evaluate.load("numeral_recovery")
result = metric.compute(predictions=rows["text"], references=rows["expect"])
print(result["recovered"], arnum_tts.__file__)
"""


def test_the_two_calls_work_anywhere_from_a_built_wheel(root, here):
    def python(*arguments, **environment):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    python("-m", "build", "--no-isolation", "--outdir", here / "dist", root)
    zipfile.ZipFile(next(here.glob("dist/*.whl"))).extractall(here / "site")
    outside = {"PYTHONPATH": str(here / "site"), "HF_HOME": str(here / "hf"), "HF_HUB_OFFLINE": "1"}
    python("-m", "arnum_tts", "export", **outside)
    assert python("-c", TWO_CALLS, **outside).startswith(f"15 {here / 'site'}")


def test_export_does_not_replace_an_edited_file_unasked(cli, here):
    assert cli("export", "hub").status == cli("export", "hub").status == 0
    card = here / "hub/arnum-tts/README.md"
    card.write_text("mine")
    assert "--overwrite" in cli("export", "hub").err
    assert card.read_text() == "mine"
    assert cli("export", "hub", "--overwrite").status == 0
    assert card.read_text().startswith("---")


@pytest.mark.parametrize("offline", [False, True])
def test_the_original_loads_from_a_local_copy(root, shared, tmp_path, monkeypatch, offline):
    import datasets

    monkeypatch.chdir(root)
    monkeypatch.setenv("ARNUM_TTS_ORIGINAL", str(shared / "upstream"))
    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", offline)
    loaded = datasets.load_dataset("arnum-tts", "original", cache_dir=str(tmp_path))
    assert loaded.num_rows == {"western": 15, "arabic_indic": 15, "spelled": 15}
