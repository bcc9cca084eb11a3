"""From digits to words: the parts that both languages share."""
