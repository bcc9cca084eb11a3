"""Text-to-speech engines, one file each, behind the protocol in `base`."""
