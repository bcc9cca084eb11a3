"""Models and tokenizers that the transformers library loads."""
