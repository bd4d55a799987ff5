check_PROGRAMS += tests/oracles/minesweeper-tool
tests_oracles_minesweeper_tool_SOURCES = tests/oracles/minesweeper.c

check_PROGRAMS += tests/oracles/sudoku-tool
tests_oracles_sudoku_tool_SOURCES = tests/oracles/sudoku.c

check_PROGRAMS += tests/oracles/buildings-tool
tests_oracles_buildings_tool_SOURCES = tests/oracles/buildings.c
