"""Making sets from carrier sentences and values drawn at random."""
