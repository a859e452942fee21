"""Reads and checks the built-in catalogue. `catalog/README.md` has its format."""
