TESTS += \
	tests/judge/check.sh \
	tests/judge/package.sh \
	tests/judge/protocol.sh \
	tests/judge/stranger.sh \
	tests/judge/stress.sh \
	tests/judge/validate.sh
