"""Hindi words: their script, tokens, numbers, stems and English equivalents."""
