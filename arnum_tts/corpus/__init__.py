"""The audit of a training corpus."""
