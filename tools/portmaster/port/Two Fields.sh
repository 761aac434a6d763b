#!/bin/bash
# Starts Two Fields under PortMaster. Any arguments go to the game.

XDG_DATA_HOME=${XDG_DATA_HOME:-$HOME/.local/share}
for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster "$XDG_DATA_HOME/PortMaster" \
  /roms/ports/PortMaster; do
  [ -d "$controlfolder" ] && break
done

source "$controlfolder/control.txt"
[ -f "$controlfolder/mod_${CFW_NAME}.txt" ] && source "$controlfolder/mod_${CFW_NAME}.txt"
get_controls

GAMEDIR="/$directory/ports/twofields"
cd "$GAMEDIR" || exit 1
exec > >(tee "$GAMEDIR/log.txt") 2>&1

give_up() {
  pm_message "$1"
  sleep 5
  pm_finish
  exit 1
}

runtime="python_3.11.squashfs"
if [ ! -f "$controlfolder/libs/$runtime" ] && [ -f "$controlfolder/harbourmaster" ]; then
  $ESUDO "$controlfolder/harbourmaster" --quiet --no-check runtime_check "$runtime"
fi
[ -f "$controlfolder/libs/$runtime" ] ||
  give_up "Two Fields needs the Python 3.11 runtime. Go online, update PortMaster and start it again."

python_dir="${TMPDIR:-/tmp}/twofields-python"
mkdir -p "$python_dir"
# It is still mounted if the last run was cut short.
[ "$PM_CAN_MOUNT" != "N" ] && $ESUDO umount "$python_dir" 2>/dev/null
$ESUDO mount "$controlfolder/libs/$runtime" "$python_dir" ||
  give_up "Two Fields could not mount $controlfolder/libs/$runtime."

# PortMaster's helpers are Python too, and must not see the game's environment.
game_python() {
  PYTHONHOME="$python_dir" \
    PYTHONPATH="$GAMEDIR/app:$GAMEDIR/pylibs" \
    PYTHONPYCACHEPREFIX="$GAMEDIR/bytecode" \
    PYTHONUTF8=1 \
    LD_LIBRARY_PATH="$GAMEDIR/libs.aarch64:$python_dir/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" \
    TWOFIELDS_HOME="$GAMEDIR" \
    "$python_dir/bin/python3" -P -s "$@"
}

# Left to itself, Python would compile each module when first needed, and stall in the middle of a game.
if ! cmp -s "$GAMEDIR/app/build.txt" "$GAMEDIR/bytecode/build.txt"; then
  pm_message "Preparing Two Fields. This happens only once."
  # Loading the rules once leaves the parser's tables in this folder.
  mkdir -p "$GAMEDIR/app/rules/syntax/__pycache__"
  game_python -m tools check >/dev/null
  game_python -m compileall -q "$GAMEDIR/app" "$GAMEDIR/pylibs" &&
    cp "$GAMEDIR/app/build.txt" "$GAMEDIR/bytecode/build.txt"
  # On most systems pm_platform_helper closes the message too, but not on ArkOS.
  pm_message_end
fi

# On a device that PortMaster does not know, this is its whole database, and Linux starts no program with a
# variable of 128 KB. SDL then reads the same from SDL_GAMECONTROLLERCONFIG_FILE.
[ "${#sdl_controllerconfig}" -lt 100000 ] && export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"
# With no key map, this only watches for the quit hotkey. The game reads the pad itself.
$GPTOKEYB "python3" &
pm_platform_helper "$python_dir/bin/python3"

game_python -m tools "$@"
status=$?

[ "$PM_CAN_MOUNT" != "N" ] && $ESUDO umount "$python_dir"
pm_finish
exit $status
