"""Each command of `parlour`, by what it is for."""
