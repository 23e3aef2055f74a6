"""The costs of a cut, named by what it does to the headline. A key word is worth about 0.6."""

from math import inf

TRIVIAL = 0.03  # nobody would notice
MINOR = 0.1  # a detail is lost
NOTABLE = 0.3  # a reason, a purpose or another part of the news is lost
VAGUE = 0.5  # the reader cannot tell which thing is meant
CONFUSING = 0.8  # the words may be misread
TOO_BROAD = 1.5  # the claim covers more than the article's does
INCOMPLETE = 1.8  # the reader is left waiting for more
NEVER = inf
