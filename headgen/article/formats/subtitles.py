"""SubRip and WebVTT subtitles, as running text."""

import re
from html import unescape
from itertools import groupby

_START = re.compile(r"[\s\ufeff]*(?:(WEBVTT)\b|(?:\d+\s+)?\d\d?:\d\d:\d\d[,.]\d{1,3} *--> *\d)")
_WORD_TIME = re.compile(r"<[\d:.]{9,13}>")
_UNSPOKEN = re.compile(r"\[[^\[\]]*\]|^\([^()]*\)$|\([A-Z ]{5,}\)|♪[^♪]*♪?|>>+|^- ?(?!\d)")


def is_subtitles(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str) -> str:
    from pysubs2 import SSAFile

    kind = "vtt" if "WEBVTT" in text[:100] else "srt"
    # pysubs2 takes a last line of digits for the next cue's number, so it is given one.
    source = "\n".join([*_WORD_TIME.sub("", text).splitlines(), "", "0"])
    cues = SSAFile.from_string(source, kind)
    # What follows an empty line is a note, or the name of the next cue.
    lines = (line for cue in cues for line in cue.plaintext.partition("\n\n")[0].splitlines())
    spoken = filter(None, (_UNSPOKEN.sub("", unescape(line).strip()).strip() for line in lines))
    return " ".join(line for line, _ in groupby(spoken))  # rolling captions show each line twice
