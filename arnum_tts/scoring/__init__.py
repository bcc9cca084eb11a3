"""Verdicts, rates and the signature."""
