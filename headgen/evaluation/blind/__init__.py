"""A blind reading: someone who cannot see which system wrote a headline says if it is any good."""
