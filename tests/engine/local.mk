TESTS += \
	tests/engine/completion.sh \
	tests/engine/containment.sh \
	tests/engine/docs.sh \
	tests/engine/first-steps.sh \
	tests/engine/input.sh \
	tests/engine/library.sh \
	tests/engine/loader.sh \
	tests/engine/manuals.sh \
	tests/engine/options.sh \
	tests/engine/output.sh \
	tests/engine/pipeline.sh \
	tests/engine/saved-files.sh
