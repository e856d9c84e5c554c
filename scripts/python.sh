#!/bin/sh
# Prints the Python that has the packages for building, testing and timing ours. A system's packages
# are for its own Python, which need not be the first in PATH.
for python in python3 /usr/bin/python3; do
    if "$python" -c 'import importlib.util, sys
sys.exit(not all(map(importlib.util.find_spec, sys.argv[1:])))' \
        build.env ensurepip matplotlib numpy pip scipy setuptools skimage wheel 2>/dev/null; then
        echo "$python"
        exit
    fi
done
exit 1
