check_PROGRAMS += tests/minesweeper/odds-test tests/minesweeper/play-test
TESTS += tests/minesweeper/odds-test tests/minesweeper/play-test
tests_minesweeper_odds_test_LDADD = plugins/minesweeper/libodds.la $(LIBM)
tests_minesweeper_play_test_LDADD = \
	plugins/minesweeper/libodds.la plugins/minesweeper/liblogic.la $(LIBM)
