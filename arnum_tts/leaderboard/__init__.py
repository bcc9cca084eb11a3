"""Submitted runs: checking them, ranking them, and publishing the ranks."""

from pathlib import Path

DEFAULT_BOARD = Path("leaderboard")
# How many clips of an entry are listened to again.
DEFAULT_SAMPLE = 30
