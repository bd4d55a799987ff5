check_PROGRAMS += tests/oracles/minesweeper-tool
tests_oracles_minesweeper_tool_SOURCES = tests/oracles/minesweeper.c
