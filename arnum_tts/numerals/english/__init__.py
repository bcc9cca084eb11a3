"""English numbers as they occur inside Urdu sentences."""
