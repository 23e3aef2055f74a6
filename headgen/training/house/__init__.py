"""Teach the shipped writer one newsroom's style, from its archive."""
