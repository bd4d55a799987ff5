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

if THREAD_SANITIZER
gridrun_SOURCES += tests/lib/glib-locks.c
gridrun_LDFLAGS = -Wl,--wrap=g_mutex_lock,--wrap=g_mutex_unlock \
	-Wl,--wrap=g_cond_wait,--wrap=g_cond_wait_until \
	-Wl,--wrap=g_async_queue_push_front,--wrap=g_async_queue_try_pop
endif

.PHONY: clean-test-home
clean-local: clean-test-home
clean-test-home:
	rm -rf tests/home
