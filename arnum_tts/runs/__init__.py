"""The pipeline from sentences to verdicts, and the folder that it writes."""
