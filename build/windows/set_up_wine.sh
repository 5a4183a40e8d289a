#!/usr/bin/env bash
# usage: set_up_wine.sh FOLDER
# Makes FOLDER/wine, which runs 64-bit Windows programs, and puts Windows Python in FOLDER/python.
# It needs root on Debian, and writes nothing outside FOLDER. See docs/building.md.
set -euo pipefail
project=$(realpath "$(dirname "$0")/../..")
mkdir -p "$1" && cd "$1"
here=$PWD
wine=$here/amd64/usr
x11=libx11-6,libxext6,libxcursor1,libxi6,libxrandr2,libxrender1,libxfixes3,libxcomposite1,libxinerama1
rm -rf amd64 box64 prefix python wine

mmdebstrap --quiet --variant=extract --skip=check/qemu --architectures=amd64 \
    --include=wine,wine64,fonts-wine trixie amd64
ln -sf wineserver64 "$wine/lib/wine/wineserver" # Debian's Wine looks in fixed places
ln -s . "$wine/share/wine/wine"
zlib=$wine/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll
cp "$wine/x86_64-w64-mingw32/lib/zlib1.dll" "$zlib"
printf 'Wine builtin DLL\0' | dd of="$zlib" bs=1 seek=64 conv=notrunc status=none # or it is refused

# box64 runs x86-64 programs on Arm. It is pointed at libraries as new as itself.
mmdebstrap --quiet --variant=extract --include="box64,libfreetype6,libfontconfig1,$x11" trixie box64
libraries=$here/box64/usr/lib/aarch64-linux-gnu
patchelf --set-interpreter "$libraries/ld-linux-aarch64.so.1" --force-rpath --set-rpath "$libraries" \
    box64/usr/bin/box64

micromamba create --quiet --yes --prefix "$here/python" --platform win-64 --channel conda-forge \
    python=3.13
cp python/LICENSE_PYTHON.txt python/LICENSE.txt # where python.org's builds have it
(cd "$project" && uv --quiet pip install --python-platform x86_64-pc-windows-msvc \
    --python-version 3.13 --only-binary :all: --link-mode copy \
    --target "$here/python/Lib/site-packages" -r pyproject.toml --group dev)

cat >wine.draft <<END
#!/bin/sh
export WINEPREFIX="$here/prefix" WINEDEBUG=-all LANG=C.UTF-8 WINEPATH="Z:$here/python/Library/bin"
export WINELOADER="$wine/lib/wine/wine64" WINESERVER="$wine/lib/wine/wineserver64"
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b'
export BOX64_AVX=0 BOX64_LOG=0 BOX64_NOBANNER=1
export BOX64_LD_LIBRARY_PATH="$wine/lib/x86_64-linux-gnu:$wine/lib/x86_64-linux-gnu/wine/x86_64-unix"
[ "\$1" = --stop ] && exec "$here/box64/usr/bin/box64" "\$WINESERVER" --kill
[ "\$1" = --wait ] && exec "$here/box64/usr/bin/box64" "\$WINESERVER" --wait
exec "$here/box64/usr/bin/box64" "\$WINELOADER" "\$@"
END
sh wine.draft wineboot --init </dev/null 2>&1 | cat
# NumPy needs functions that Wine's own C library lacks.
cp --remove-destination python/ucrtbase.dll prefix/drive_c/windows/system32/
install wine.draft wine && rm wine.draft
