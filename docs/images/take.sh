#!/usr/bin/env bash
# Retakes the screenshots in this folder. Needs xvfb-run, xdotool and ImageMagick.
# Usage: docs/images/take.sh [APP]        APP is target/debug/wanderlab-app unless given
set -euo pipefail
if [ -z "${WANDERLAB_OWN_SCREEN:-}" ]; then
  WANDERLAB_OWN_SCREEN=1 exec xvfb-run -a -s "-screen 0 1600x900x24" "$0" "$@"
fi
images=$(dirname "$0")
program=${1:-$images/../../target/debug/wanderlab-app}
export XDG_CONFIG_HOME WINIT_X11_SCALE_FACTOR=1
XDG_CONFIG_HOME=$(mktemp -d)
settings=$XDG_CONFIG_HOME/wanderlab
mkdir "$settings"
trap 'kill "${app:-}" 2>/dev/null || :; rm -rf "$XDG_CONFIG_HOME"' EXIT

# Arguments: the tab, the theme and, optionally, Schellingdale's view and a file to open.
open_app() {
  printf 'tab = "%s"\ntheme = "%s"\nview = "%s"\n' "$1" "$2" "${3:-town}" >"$settings/window.toml"
  env -u WAYLAND_DISPLAY "$program" "${@:4}" &
  app=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Wanderlab$')
  xdotool windowfocus "$window" sleep 3
}
point() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.4; }
click() { point "$1" "$2" && xdotool click 1 sleep 0.8; }
enter() { click "$1" "$2" && xdotool type "$3" && xdotool key Return sleep 0.5; }
# Any arguments after the name are for ImageMagick.
shoot_and_close() {
  sleep 2
  import -silent -window "$window" "${@:2}" -strip -define png:compression-level=9 "PNG24:$images/$1"
  kill "$app"
  wait "$app" || :
}

printf 'format = 1\n[wormhole]\n' >"$settings/wormhole.toml"
open_app wormhole dark
for seed in 1 2 3 4 5; do
  enter 700 654 "$seed"
  xdotool key f sleep 1
done
click 665 115
point 700 20
shoot_and_close wormhole.png

printf 'format = 1\nseed = 5\n[wormhole]\n' >"$settings/wormhole.toml"
open_app wormhole light
xdotool key f sleep 1
click 1158 355
click 100 611
click 90 520
point 200 200
point 201 200
shoot_and_close heat-map.png

printf 'format = 1\nseed = 42\n[schelling]\nsize = 34\nred_rule = [40, 100]\ngreen_rule = [40, 100]\n' >"$settings/schellingdale.toml"
open_app schelling light
xdotool key space
sleep 15
point 700 20
shoot_and_close schellingdale.png

printf 'format = 1\nseed = 42\n[schelling]\nsize = 30\n[schelling.sweep]\nreplicates = 5\n%s\n' \
  'vary = { min = "0:50:2.5", max = "50:100:2.5" }' >"$settings/schellingdale.toml"
open_app schelling light experiment
xdotool key space
sleep 20
point 960 500
point 961 500
shoot_and_close experiment.png

printf 'format = 1\nseed = 42\n[schelling]\n' >"$settings/schellingdale.toml"
open_app schelling light
xdotool key p sleep 2 key n sleep 0.5 key n sleep 0.5 key n
shoot_and_close present.png

open_app lessons light town "$images/../../examples/lesson-1-schellings-story.toml"
click 1305 650
click 1305 650
point 700 20
shoot_and_close lesson.png

cat >"$XDG_CONFIG_HOME/maze.txt" <<'MAZE'
###########
#A  #     #
# # # ### #
# #   # # #
# ##### # #
#         B
###########
MAZE
open_app wormhole dark town "$XDG_CONFIG_HOME/maze.txt"
click 811 250
click 866 318
point 700 20
shoot_and_close import.png -crop 896x436+231+126
