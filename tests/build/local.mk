TESTS += tests/build/bootstrap.sh tests/build/tap.sh
