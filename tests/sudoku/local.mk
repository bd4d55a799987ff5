include tests/sudoku/search.mk
