"""Plumbing that every other package may use: errors, parameters, limits and processes."""
