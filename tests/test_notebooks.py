import nbformat
import pytest
from nbclient import NotebookClient


@pytest.mark.parametrize(
    ("name", "results"),
    [
        ("quick_start", ["'spelled': 15", "(2,", "listener:openai/whisper-small", "'total': 2"]),
        ("diagnosis", ["deleted", "none 0/9 identified", "proved: True", "دو سو پچاس"]),
    ],
)
def test_a_notebook_runs_in_an_empty_folder_and_shows_what_it_claims(root, here, name, results):
    notebook = nbformat.read(root / f"notebooks/{name}.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600).execute(cwd=here)
    shown = "".join(
        output.get("text") or output.get("data", {}).get("text/plain", "")
        for cell in notebook.cells
        for output in cell.get("outputs", [])
    )
    assert [result for result in results if result not in shown] == []
