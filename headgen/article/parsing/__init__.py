"""Loading spaCy's pipeline quickly, and getting a sentence's tree from it."""
