"""The Experiments page: a visitor's own corpus, run in other processes."""
