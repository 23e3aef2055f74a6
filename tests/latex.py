"""Compile tables as a user would: in an article that loads booktabs and nothing else."""

import re
import shutil
import subprocess

import pytest

from headgen.evaluation.export import to_latex


def faults_in(tables, folder):
    """The log's errors, and its reports of anything wider or taller than the page."""
    if not shutil.which("pdflatex"):
        pytest.skip("Needs pdflatex and booktabs. Debian: apt install texlive-latex-recommended.")
    opening = r"\documentclass{article}\usepackage{booktabs}\begin{document}"
    document = "\n".join(
        [opening, *(to_latex(t) + r"\clearpage" for t in tables), r"\end{document}"]
    )
    (folder / "tables.tex").write_text(document, encoding="utf-8")
    command = ["pdflatex", "-interaction=batchmode", "-draftmode", "tables.tex"]
    run = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    log = (folder / "tables.log").read_text(errors="replace")
    faults = re.findall(r"^(?:!|Overfull|Missing character|.*Float too large).*", log, re.MULTILINE)
    return faults + [f"pdflatex ended with {run.returncode}"] * bool(run.returncode)
