"""Engines behind an HTTP API. Each file says only what its service expects of a request."""
