"""The parts that games are made from: cards, piles, patience, grids, boards and turns."""
