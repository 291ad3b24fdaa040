"""Studies: `running` shares out the games, whose `sums` become the `figures` of a `Study`."""
