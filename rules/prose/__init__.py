"""Rules as sentences, in English and Traditional Chinese."""
