"""The scorer's version: raise it, and add a CHANGELOG.md entry, whenever a verdict changes."""

SCORER_VERSION = "1"
