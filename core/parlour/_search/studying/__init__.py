"""Many games at once: `surveys` of deals and matches, and studies.

In a study, `running` shares out the games, whose `sums` become its `figures`.
"""
