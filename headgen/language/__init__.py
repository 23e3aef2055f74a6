"""What is known of words, apart from any article."""
