from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_download_goes_through_the_button_that_builds_it_at_the_click():
    sources = [
        *ROOT.glob("headgen/ui/**/*.py"),
        *ROOT.glob("pages/*.py"),
        ROOT / "streamlit_app.py",
    ]
    direct = [path.name for path in sources if ".download_button(" in path.read_text("utf-8")]
    assert direct == ["downloads.py"]
