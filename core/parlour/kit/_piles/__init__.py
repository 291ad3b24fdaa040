"""The parts of pile rules that `rules`, `piles` and `stocks` make public."""
