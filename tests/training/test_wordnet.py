from xml.etree.ElementTree import fromstring

import pytest

from headgen import HeadgenError, wordnet
from headgen.training import wordnet as training
from headgen.training.verb_frames import verbnet_classes, wordnet_frame

CLASS = """<VNCLASS ID="hum-1"><MEMBERS><MEMBER name="hum" wn="hum%2:39:00"/></MEMBERS>
<FRAMES><FRAME><SYNTAX><NP value="Agent"/><VERB/></SYNTAX></FRAME></FRAMES>
<SUBCLASSES><VNSUBCLASS ID="hum-1-1"><MEMBERS><MEMBER name="drone" wn=""/></MEMBERS>
<FRAMES><FRAME><SYNTAX><VERB/><PREP value="out_of | as if"/><NP value="Topic">
<SYNRESTRS><SYNRESTR Value="+" type="that_comp"/></SYNRESTRS></NP></SYNTAX></FRAME></FRAMES>
</VNSUBCLASS></SUBCLASSES></VNCLASS>"""


def test_a_subclass_adds_to_its_parents_frames():
    (_, _, parent_frames), (name, members, frames) = verbnet_classes(fromstring(CLASS))
    assert (name, members, frames[:1]) == ("hum-1-1", {"drone": ""}, parent_frames)
    assert frames[1][1:] == [
        ("PREP", "", ("out of", "as if"), ()),
        ("CLAUSE", "Topic", (), ("+that_comp",)),
    ]


@pytest.mark.parametrize(
    ("template", "kinds"),
    [
        ("Somebody %s somebody to INFINITIVE", "NP VERB NP LEX INFINITIVE"),
        ("Somebody %s to somebody", "NP VERB PREP NP"),
        ("Somebody's (body part) %s", "NP VERB"),
        ("Something is %sing PP", "NP LEX VERB PREP NP"),
    ],
)
def test_wordnet_templates(template, kinds):
    assert [slot[0] for slot in wordnet_frame(template)] == kinds.split()


def test_a_table_of_another_version_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "VERSION", b"0")
    training.write_table({"old": {"key": 1}}, "Licence", tmp_path / "table.zip")
    monkeypatch.setattr(wordnet, "TABLE", tmp_path / "table.zip")
    with pytest.raises(HeadgenError, match="another version"):
        wordnet._look_up("old", "key")
