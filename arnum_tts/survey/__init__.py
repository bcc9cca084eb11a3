"""A blinded listening test for people: making it, and reading what comes back."""

DEFAULT_PER_RATER = 40
DEFAULT_CHECKS = 2
