minesweeper_tests = \
	tests/minesweeper/arena-test \
	tests/minesweeper/board-test \
	tests/minesweeper/chance-test \
	tests/minesweeper/kernel-test \
	tests/minesweeper/odds-test \
	tests/minesweeper/play-test
minesweeper_libraries = plugins/minesweeper/libodds.la plugins/minesweeper/liblogic.la $(LIBM)

check_PROGRAMS += $(minesweeper_tests)
tests_minesweeper_arena_test_LDADD = $(minesweeper_libraries)
tests_minesweeper_arena_test_LDFLAGS = -pthread
tests_minesweeper_board_test_LDADD = $(minesweeper_libraries)
tests_minesweeper_chance_test_LDADD = $(minesweeper_libraries)
tests_minesweeper_kernel_test_LDADD = $(minesweeper_libraries)
tests_minesweeper_odds_test_LDADD = $(minesweeper_libraries)
tests_minesweeper_play_test_LDADD = $(minesweeper_libraries)

TESTS += \
	$(minesweeper_tests) \
	tests/minesweeper/contest.sh \
	tests/minesweeper/generate.sh \
	tests/minesweeper/hints.sh \
	tests/minesweeper/json.sh \
	tests/minesweeper/positions.sh \
	tests/minesweeper/reading.sh
