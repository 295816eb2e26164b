#!/bin/sh
# Puts Anachrony in this user's applications menu, on Linux. Run it again after moving the folder.
set -eu
here=$(dirname -- "$(readlink -f -- "$0")")
if [ -f "$here/anachrony" ]; then
    program=$here/anachrony icon=$here/anachrony.png terminal=false
else
    program=$here/anachrony.sh icon=$(dirname -- "$here")/assets/source/scenery/app_icon.svg terminal=true
fi

# A value doubles its backslashes, and a word of Exec is quoted before that.
value() { printf '%s\n' "$1" | sed 's/\\/\\\\/g'; }
word() { value "$(printf '%s\n' "$1" | sed 's/[\\"`$]/\\&/g; s/%/%%/g')"; }

menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
# It goes through sh because GLib looks for the first word without undoing the %%.
cat >"$menu/anachrony.desktop" <<ENTRY
[Desktop Entry]
Type=Application
Name=Anachrony
Comment=The time-travel worker-placement board game
Exec=sh -c "$(word "exec \"\$0\" \"\$@\"")" "$(word "$program")" %f
Icon=$(value "$icon")
Terminal=$terminal
Categories=Game;BoardGame;
ENTRY
echo "Anachrony is in your applications menu. To take it out, delete $menu/anachrony.desktop"
