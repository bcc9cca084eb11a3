"""Does the listener get the number? A numeral benchmark for Arabic and Urdu text-to-speech."""
