"""From audio to what Whisper heard in it."""
