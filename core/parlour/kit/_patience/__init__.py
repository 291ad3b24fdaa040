"""The engine behind `Patience`: its moves, refusals, scenes and board files."""
