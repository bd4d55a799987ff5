# Every test speaks TAP: a compiled program, or a Bash script whose name ends in .sh.
TAP_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
TEST_EXTENSIONS = .sh
LOG_DRIVER = $(TAP_DRIVER)
SH_LOG_DRIVER = $(TAP_DRIVER)
SH_LOG_COMPILER = bash

AM_TESTS_ENVIRONMENT = \
	export abs_top_srcdir='$(abs_top_srcdir)' abs_top_builddir='$(abs_top_builddir)' \
		CC='$(CC)' CXX='$(CXX)' SANITIZE_FLAGS='$(SANITIZE_FLAGS)'; \
	. '$(abs_top_srcdir)/tests/lib/environment.sh';

.PHONY: clean-test-home
clean-local: clean-test-home
clean-test-home:
	rm -rf tests/home
