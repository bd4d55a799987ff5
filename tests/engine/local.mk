check_PROGRAMS += tests/engine/cgroup-test
tests_engine_cgroup_test_CFLAGS = $(ENGINE_CFLAGS)
tests_engine_cgroup_test_LDADD = engine/libengine.la

TESTS += \
	tests/engine/batches.sh \
	tests/engine/cgroup-test \
	tests/engine/completion.sh \
	tests/engine/containment.sh \
	tests/engine/docs.sh \
	tests/engine/files.sh \
	tests/engine/first-steps.sh \
	tests/engine/input.sh \
	tests/engine/library.sh \
	tests/engine/loader.sh \
	tests/engine/machine.sh \
	tests/engine/manuals.sh \
	tests/engine/options.sh \
	tests/engine/output.sh \
	tests/engine/pipeline.sh \
	tests/engine/saved-files.sh
