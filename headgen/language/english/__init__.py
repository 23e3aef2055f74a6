"""What is known of English words, apart from any article. Each fact is written once."""
