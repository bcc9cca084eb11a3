"""Test sentences: the published sets and users' own files."""
