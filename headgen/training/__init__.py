"""Builds the tables in headgen/data."""
