"""Testing a game against the contract, by playing it at random."""
