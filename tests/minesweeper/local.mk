check_PROGRAMS += tests/minesweeper/kernel-test
TESTS += tests/minesweeper/kernel-test
tests_minesweeper_kernel_test_LDADD = plugins/minesweeper/liblogic.la

check_PROGRAMS += tests/minesweeper/board-test
TESTS += tests/minesweeper/board-test
tests_minesweeper_board_test_LDADD = plugins/minesweeper/liblogic.la plugins/minesweeper/libodds.la

check_PROGRAMS += tests/minesweeper/chance-test
TESTS += tests/minesweeper/chance-test
tests_minesweeper_chance_test_LDADD = plugins/minesweeper/liblogic.la

TESTS += \
	tests/minesweeper/contest.sh \
	tests/minesweeper/generate.sh \
	tests/minesweeper/hints.sh \
	tests/minesweeper/positions.sh \
	tests/minesweeper/reading.sh

include tests/minesweeper/odds.mk
