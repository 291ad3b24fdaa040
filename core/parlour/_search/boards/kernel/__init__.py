"""What numba compiles: the `rules` of every board file, and the `search` over them."""

# Cached code knows each routine by its number, so they must always be imported in one order.
from parlour._search.boards.kernel.rules import game  # noqa: F401
from parlour._search.boards.kernel.search import alpha_beta, monte_carlo  # noqa: F401
