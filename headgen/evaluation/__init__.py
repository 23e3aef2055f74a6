"""Metrics, runs over a corpus, and statistics."""
