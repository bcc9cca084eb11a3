"""What the `datasets` and `evaluate` libraries load."""
