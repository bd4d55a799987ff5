TESTS += tests/build/bootstrap.sh tests/build/docs-test.sh tests/build/tap.sh
