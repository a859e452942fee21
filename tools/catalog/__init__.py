"""Derives the built-in catalogue and its guide pages. See README.md beside this file."""
