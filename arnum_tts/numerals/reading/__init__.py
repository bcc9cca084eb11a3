"""The grammar that both languages share. Positions here count tokens, not characters."""
