# The benchmark, its tools, and the tests that keep it honest. See docs/performance.md.

bench_tools = \
	tests/bench/tools/grid-tool \
	tests/bench/tools/minesweeper-tool \
	tests/bench/tools/stopwatch-tool \
	tests/bench/tools/sudoku-tool

tests_bench_tools_grid_tool_SOURCES = tests/bench/tools/grid.c tests/bench/tools/pattern.c
tests_bench_tools_grid_tool_CFLAGS = $(AM_CFLAGS) -O3
tests_bench_tools_minesweeper_tool_SOURCES = tests/bench/tools/minesweeper.c
tests_bench_tools_minesweeper_tool_LDADD = plugins/minesweeper/libodds.la $(LIBM)
tests_bench_tools_stopwatch_tool_SOURCES = tests/bench/tools/stopwatch.c
tests_bench_tools_sudoku_tool_SOURCES = tests/bench/tools/sudoku.c

if HAVE_GDAL
bench_tools += tests/bench/tools/tiff-tool
tests_bench_tools_tiff_tool_SOURCES = tests/bench/tools/tiff.c tests/bench/tools/pattern.c
tests_bench_tools_tiff_tool_CFLAGS = $(AM_CFLAGS) $(GDAL_CFLAGS)
tests_bench_tools_tiff_tool_LDADD = $(GDAL_LIBS)
endif

check_PROGRAMS += $(bench_tools)
TESTS += tests/bench/honesty.sh

# Whatever has to be built first is reported on standard error, to leave the table alone.
.PHONY: bench
bench:
	@$(MAKE) $(AM_MAKEFLAGS) all $(bench_tools) tests/oracles/buildings-tool \
		tests/oracles/minesweeper-tool tests/oracles/sudoku-tool >&2
	@abs_top_builddir='$(abs_top_builddir)' $(top_srcdir)/tests/bench/run $(ONLY)
