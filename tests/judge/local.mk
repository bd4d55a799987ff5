TESTS += \
	tests/judge/check.sh \
	tests/judge/stranger.sh \
	tests/judge/stress.sh \
	tests/judge/validate.sh
