"""Mahjong solitaire. Its tiles' characters are set in Noto Serif CJK."""
