#!/usr/bin/env bats
# The Python package, as a source archive and then a wheel, in an environment outside the checkout.
load ../cli/common

setup_file() {
    local python
    python=$(sh "$ROOT/scripts/python.sh")
    cd "$BATS_FILE_TMPDIR" || return
    mkdir -p source/docs source/packaging
    cp -R "$ROOT"/{LICENSE,MANIFEST.in,pyproject.toml,setup.py,solvers} source/
    cp "$ROOT/docs/python.md" source/docs/
    cp -R "$ROOT/packaging/python" source/packaging/
    "$python" -m build --no-isolation --outdir dist source >build.log 2>&1 || { cat build.log && false; }
    # With no package index at hand, NumPy and the peers are the system's.
    "$python" -m venv --system-site-packages --without-pip environment
    export PYTHON=$PWD/environment/bin/python
    "$PYTHON" -m pip install --quiet --no-index dist/*.whl
}

@test "one wheel serves every Python 3, needs only libc, and has the version of the program" {
    local version
    version=$(sed -n 's/^VERSION := //p' "$ROOT/Makefile")
    [ -f "$BATS_FILE_TMPDIR/dist/mazebench-$version-py3-none-linux_$(uname -m).whl" ]
    folder=$("$PYTHON" -c 'import mazebench; print(mazebench.__path__[0])')
    contains "$folder" "$BATS_FILE_TMPDIR/environment"
    [ -f "$folder/py.typed" ]
    equal "$(objdump -p "$folder/libmazebench.so" | awk '$1 == "NEEDED" { print $2 }')" libc.so.6
}

@test "it agrees with SciPy and scikit-image on seeded grids, and from eight threads" {
    "$PYTHON" "$ROOT/tests/python/package_test.py" Agreement
}

@test "it takes any array, and names what is wrong with an argument" {
    "$PYTHON" "$ROOT/tests/python/package_test.py" Arguments
}

@test "mazebench.graph gives scikit-image's costs, by routes that cost that much" {
    "$PYTHON" "$ROOT/tests/python/graph_test.py" Agreement
}

@test "mazebench.graph raises what scikit-image raises, and ignores nothing" {
    "$PYTHON" "$ROOT/tests/python/graph_test.py" Arguments
}

@test "the examples in the manual run" {
    run -0 "$PYTHON" -m doctest -v "$ROOT/docs/python.md"
    contains "$output" 'route_through_array'
    contains "$output" 'Test passed.'
}
