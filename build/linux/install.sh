#!/bin/sh
# Installs Spades for this user alone. With --remove, takes it away and leaves the saved games.
set -eu

here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/spades
icon=$data/icons/spades.png
entry=$data/applications/spades.desktop

case ${1:-} in
"")
    install -D -m 755 "$here/spades" "$program"
    install -D -m 644 "$here/spades.png" "$icon"
    mkdir -p "$data/applications"
    # Whole paths, as a menu may not search ~/.local/bin; escaped as a desktop entry needs them.
    {
        grep -v -e '^Icon=' -e '^Exec=' "$here/spades.desktop"
        printf 'Icon=%s\n' "$icon" | sed 's/\\/&&/g'
        printf 'Exec="%s"\n' "$(printf %s "$program" | sed 's/["`$\\]/\\&/g; s/[\\%]/&&/g')"
    } >"$entry"
    printf 'Spades is in your applications menu, and at %s\n' "$program"
    ;;
--remove)
    rm -f "$program" "$icon" "$entry"
    printf 'Spades is removed. Your games are still in %s/spades\n' "$data"
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
