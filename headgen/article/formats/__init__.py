"""One module a format. Each imports its library only when it is used."""
