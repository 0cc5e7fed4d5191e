import nbformat
from nbclient import NotebookClient


def test_the_example_notebook_runs_to_its_phase_diagram(root):
    notebook = nbformat.read(root / "examples/first-study.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300).execute()
    shown = [output["data"] for cell in notebook.cells for output in cell.get("outputs", []) if "data" in output]
    assert "data:image/png;base64" in shown[0]["text/html"]
    assert "image/png" in shown[-1] and "Figure" in shown[-1]["text/plain"]
