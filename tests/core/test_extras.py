import shlex
import sys
from pathlib import Path

from headgen.core import extras


def test_a_checkout_is_installed_by_its_path():
    words = shlex.split(extras.install_hint("neural"))
    assert sys.executable in words
    assert words[-2:] == ["--editable", f"{Path(__file__).resolve().parents[2]}[neural]"]


def test_an_installed_copy_names_the_packages_of_the_extra(monkeypatch, tmp_path):
    declared = ["click>=8", "torch>=2.6; extra == 'neural'", 'lightgbm; extra == "train"']
    monkeypatch.setattr(extras, "_CHECKOUT", tmp_path)
    monkeypatch.setattr(extras, "requires", lambda _: declared)
    monkeypatch.setattr(sys, "executable", "/my env/python")
    monkeypatch.setattr(extras, "find_spec", lambda _: True)
    assert extras.install_hint("neural") == '"/my env/python" -m pip install "torch>=2.6"'
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    assert extras.install_hint("train") == 'uv pip install --python "/my env/python" lightgbm'
