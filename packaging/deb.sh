#!/bin/sh
# Builds a Debian package from what `make install` ships. It needs no root.
# Usage: deb.sh BUILD VERSION
set -eu
build=$1 version=$2
architecture=$(dpkg --print-architecture)
package=mazebench_${version}_$architecture.deb

umask 022
stage=$(mktemp -d "$build/.deb.XXXXXX")
trap 'rm -rf "$stage"' EXIT
trap 'exit 130' INT TERM
sh packaging/install.sh install "$build" "$stage/debian/mazebench/usr" >/dev/null

(
    cd "$stage"
    # dpkg-shlibdeps reads the versions of the libraries off the binary, and wants this layout.
    mkdir debian/mazebench/DEBIAN
    echo 'Source: mazebench' >debian/control
    libraries=$(dpkg-shlibdeps -O debian/mazebench/usr/bin/mazebench)

    cd debian/mazebench
    strip --remove-section=.comment usr/bin/mazebench
    strip --strip-unneeded usr/lib/libmazebench.so.1
    echo 'activate-noawait ldconfig' >DEBIAN/triggers
    gzip -9n usr/share/man/man1/mazebench.1
    mv usr/share/zsh/site-functions usr/share/zsh/vendor-completions
    cp usr/share/doc/mazebench/LICENSE usr/share/doc/mazebench/copyright
    find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums
    cat >DEBIAN/control <<END
Package: mazebench
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-The mazebench contributors}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $(du -sk usr | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, hyperfine, gnuplot-nox | gnuplot
Recommends: g++, fonts-wqy-microhei
Suggests: git, default-jdk-headless, python3, rustc
Section: devel
Priority: optional
Description: benchmark and stress-test solvers for weighted grid mazes
 Solves, generates and draws weighted grid mazes; fuzzes any program that
 solves them and shrinks the inputs that break it; and times solvers, with
 every answer checked.
END
)

dpkg-deb --root-owner-group -Zxz --build "$stage/debian/mazebench" "$stage/$package" >/dev/null
mv "$stage/$package" "$build/"
echo "$build/$package"
