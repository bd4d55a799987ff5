TESTS += \
	tests/engine/containment.sh \
	tests/engine/input.sh \
	tests/engine/loader.sh \
	tests/engine/options.sh \
	tests/engine/output.sh \
	tests/engine/pipeline.sh
