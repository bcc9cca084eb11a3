"""Urdu: word tables, the rules for reading numbers, and the rules for saying them."""
