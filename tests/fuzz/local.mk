TESTS += tests/fuzz/mutations.sh

check_LTLIBRARIES += tests/fuzz/lines.la tests/fuzz/census.la tests/fuzz/echo.la
tests_fuzz_lines_la_SOURCES = tests/fuzz/lines.c
tests_fuzz_lines_la_CFLAGS = $(PLUGIN_CFLAGS) $(GLIB_CFLAGS)
tests_fuzz_lines_la_LDFLAGS = $(TEST_PLUGIN_LDFLAGS)
tests_fuzz_lines_la_LIBADD = $(GLIB_LIBS)
tests_fuzz_census_la_SOURCES = tests/engine/fixtures/census.c
tests_fuzz_census_la_CFLAGS = $(PLUGIN_CFLAGS)
tests_fuzz_census_la_LDFLAGS = $(TEST_PLUGIN_LDFLAGS)
tests_fuzz_echo_la_SOURCES = tests/input/fixtures/echo.c
tests_fuzz_echo_la_CFLAGS = $(PLUGIN_CFLAGS)
tests_fuzz_echo_la_LDFLAGS = $(TEST_PLUGIN_LDFLAGS)

check_PROGRAMS += tests/fuzz/mutate-tool
tests_fuzz_mutate_tool_SOURCES = tests/fuzz/mutate.c tests/fuzz/target.c
tests_fuzz_mutate_tool_CFLAGS = $(ENGINE_CFLAGS)
tests_fuzz_mutate_tool_LDADD = engine/libengine.la engine/libin-tree.la

EXTRA_PROGRAMS += tests/fuzz/fuzz-tool
tests_fuzz_fuzz_tool_SOURCES = tests/fuzz/target.c
tests_fuzz_fuzz_tool_CFLAGS = $(AM_CFLAGS) $(GLIB_CFLAGS)
tests_fuzz_fuzz_tool_LDFLAGS = -XCClinker -fsanitize=fuzzer
tests_fuzz_fuzz_tool_LDADD = engine/libengine.la engine/libin-tree.la

FUZZ_SECONDS = 600
.PHONY: fuzz
fuzz:
	@$(top_srcdir)/tests/fuzz/run $(FUZZ_SECONDS) $(TARGETS)
