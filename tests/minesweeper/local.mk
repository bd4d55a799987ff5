check_PROGRAMS += tests/minesweeper/kernel-test
TESTS += tests/minesweeper/kernel-test
tests_minesweeper_kernel_test_LDADD = plugins/minesweeper/liblogic.la
