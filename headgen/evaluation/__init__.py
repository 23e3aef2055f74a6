"""Running systems on a corpus, and scoring what they write."""
