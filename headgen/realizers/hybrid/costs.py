"""Costs, on the scale of salience, where a key word is worth 0.6."""

from math import inf

NEVER = inf
INCOMPLETE = 1.8  # of a phrase that leaves the reader waiting for more
LOST_POINT = 0.3  # of a purpose or a reason, which is often why an event is news
