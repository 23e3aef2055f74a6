"""Unsupervised Topic Discovery (Dorr et al., section 3.3), for any language.

A document is a list of tokens, with its punctuation. Only `english` and `wording` know one.
"""

from headgen.topics.assignment import Assigned, assign
from headgen.topics.discovery import discover
from headgen.topics.model import Topic, TopicModel, read_model, write_model

__all__ = ["Assigned", "Topic", "TopicModel", "assign", "discover", "read_model", "write_model"]
