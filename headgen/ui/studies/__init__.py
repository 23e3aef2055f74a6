"""The Studies page: making a study, rating in it, and its owner's view."""
