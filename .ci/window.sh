#!/usr/bin/env bash
# Opens the real window on a screen of its own, clicks Start, and fails unless a result appears.
# Usage: .ci/window.sh COMMAND [ARGS...]        such as target/debug/wanderlab-app, or wine wanderlab-app.exe
# Needs xvfb-run, xdotool, xprop and ImageMagick.
set -euo pipefail
[ $# -gt 0 ] || { echo "usage: $0 COMMAND [ARGS...]" >&2; exit 2; }
if [ -z "${WANDERLAB_OWN_SCREEN:-}" ]; then
  WANDERLAB_OWN_SCREEN=1 exec xvfb-run -a -s "-screen 0 1600x900x24 ${XVFB_OPTIONS:-}" "$0" "$@"
fi

# Within the window, at its first size. The result's area holds nothing that reacts to the pointer.
start_button=(665 115)
result_area=520x40+760+62
patience=${WANDERLAB_PATIENCE:-60}

work=$(mktemp -d)
mkdir "$work/settings"
# Wine sets APPDATA itself, so the settings in its prefix are put aside until the end.
wine_settings=
if [[ ${1##*/} == wine* ]]; then
  wine_settings=${WINEPREFIX:-$HOME/.wine}/drive_c/users/$(id -un)/AppData/Roaming/Wanderlab
  [ ! -e "$wine_settings" ] || mv "$wine_settings" "$work/aside"
fi
clean_up() {
  kill "$app" 2>/dev/null || :
  wait "$app" 2>/dev/null || :
  [ -z "$wine_settings" ] || rm -rf "$wine_settings"
  [ ! -e "$work/aside" ] || mv "$work/aside" "$wine_settings"
  rm -rf "$work"
}
XDG_CONFIG_HOME=$work/settings WINIT_X11_SCALE_FACTOR=1 env -u WAYLAND_DISPLAY "$@" &
app=$!
trap clean_up EXIT

fail() { echo "window check: $1" >&2; exit 1; }

# Repeats a check until it passes. The first argument is the complaint if it never does.
await() {
  local complaint=$1 deadline=$((SECONDS + patience))
  shift
  until "$@"; do
    kill -0 "$app" 2>/dev/null || fail "the app ended, and $complaint"
    [ "$SECONDS" -lt "$deadline" ] || fail "$complaint"
    sleep 0.3
  done
}

has_window() { window=$(xdotool search --onlyvisible --limit 1 --name '^Wanderlab$'); }
shoot() { timeout 10 import -silent -window "$window" -crop "$2" +repage "$work/$1.png" 2>/dev/null; }
has_content() { [ "$(identify -format %k "$work/$1.png")" -gt 16 ]; }
# Only strong differences count: a shadow that fades is no result.
differing_pixels() { compare -metric AE -fuzz 30% "$work/$1.png" "$work/$2.png" null: 2>&1 | cut -d' ' -f1 || :; }

is_drawn_and_still() {
  shoot page 1300x600+0+0 && has_content page && shoot before "$result_area" && sleep 0.7 &&
    shoot after "$result_area" && [ "$(differing_pixels before after)" = 0 ]
}
has_result() { shoot after "$result_area" && has_content after && [ "$(differing_pixels before after)" -gt 500 ]; }

await "no window opened" has_window
await "the window stayed blank" is_drawn_and_still
xdotool mousemove --window "$window" "${start_button[@]}" sleep 0.5 click 1
await "Start gave no result" has_result
if [ -n "$wine_settings" ]; then
  dialogs() { xdotool search --onlyvisible --name '^Save'; }
  has_dialog() { dialogs >/dev/null; }
  xdotool windowfocus --sync "$window" key ctrl+s ctrl+s ctrl+s
  await "Ctrl+S opened no dialog" has_dialog
  sleep 2
  [ "$(dialogs | wc -l)" = 1 ] || fail "Ctrl+S opened several dialogs"
  xprop -id "$(dialogs)" WM_TRANSIENT_FOR | grep -q "$(printf '0x%x$' "$window")" || fail "the dialog has no parent"
fi
echo "The window opened, and Start gave a result."
