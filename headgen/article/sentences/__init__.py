"""Where the sentences of English text end."""
