#!/bin/sh
# A shell's hook runs this as each command starts, and so does `sidemind run`. It returns at once, and
# leaves a small loop that ends with the command, unless that lasts a second: then it becomes the follower.
#   arguments          the sidemind command
#   SIDEMIND_TEXT      the command line, in the environment because anyone can list arguments
#   SIDEMIND_EXPANDED  the same after aliases, if the shell can tell
#   SIDEMIND_SHELL     the shell's process ID
#   SIDEMIND_RECEIPT      an empty file to make, RECEIPT. At the line's end the hook makes RECEIPT.STATUSES, which
#                      has the line's status and then each of its last pipeline's, such as 0_1_0.
#                      That is empty too, since writing can fail, and kills a shell under `ulimit -f`.
#   SIDEMIND_WRAPPED   the command is `sidemind run`'s, which has made the receipt itself
#   SIDEMIND_PROBLEM   why the hook cannot work, for `sidemind init --check`
# The line `fg` makes RECEIPT-fg for each job that is still followed, and the hook gives its statuses to those.
exec </dev/null >/dev/null 2>&1 3>&- 4>&- 5>&- 6>&- 7>&- 8>&- 9>&-
trap '' HUP INT QUIT TSTP XFSZ

receipt=$SIDEMIND_RECEIPT
receipts=${receipt%/*}

# Staying in the shell's folder would keep its disk from being unmounted.
export SIDEMIND_FOLDER=
cd -P . && SIDEMIND_FOLDER=$PWD
cd / || exit 0

remove_receipts() {
  exec rm -f "$receipt" "$receipt".* "$receipt"-fg*
}

# A start-up line names Node by its path, which an upgrade may have removed.
if ! command -v "$1"; then
  shift
  if [ $# -gt 0 ] && command -v node; then set -- node "$@"; else SIDEMIND_PROBLEM=no-node; fi
fi

# shellcheck disable=SC3045 # Every sh in use has ulimit's -S and -H.
follow() {
  # An app that inherited the shell's limit on the size of files could not save.
  ulimit -S -f "$(ulimit -H -f)"
  [ "$(ulimit -f)" != 0 ] || remove_receipts
  # Git Bash has process IDs of its own, and rewrites whatever looks like a path for Windows.
  if [ -r "/proc/$SIDEMIND_SHELL/winpid" ]; then
    read -r SIDEMIND_SHELL <"/proc/$SIDEMIND_SHELL/winpid"
    export MSYS2_ENV_CONV_EXCL="SIDEMIND_TEXT;SIDEMIND_EXPANDED;SIDEMIND_UNSURE;$MSYS2_ENV_CONV_EXCL"
  fi
  NODE_OPTIONS='' exec "$@" follow
}

has_display() {
  [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && return
  [ -z "$SSH_CONNECTION" ] && { [ -d /System/Library ] || [ -r "/proc/$SIDEMIND_SHELL/winpid" ]; }
}

is_running() {
  set -- "$receipt".*
  [ ! -e "$1" ] && [ -e "$receipt" ] && kill -0 "$SIDEMIND_SHELL"
}

is_any_app_running() {
  set -- "${receipts%/*}"/*.sock
  [ -e "$1" ]
}

ticks=4
case $SIDEMIND_AFTER in 0 | 0.* | .*) ticks=1 ;; esac

follow_if_it_lasts() {
  while sleep 0.25 && is_running; do
    [ $((ticks -= 1)) -gt 0 ] || follow "$@"
  done
  remove_receipts
}

if [ -n "$SIDEMIND_WRAPPED" ]; then
  [ -z "$SIDEMIND_PROBLEM" ] || remove_receipts
  # An app shows such a job from its start, however quick it is.
  if [ "$ticks" = 1 ] || is_any_app_running; then follow "$@"; fi
  follow_if_it_lasts "$@"
fi

has_display || exit 0
[ -d "$receipts" ] || (umask 077 && mkdir -p "$receipts")
# shellcheck disable=SC3067 # Every sh in use has -O.
[ -O "${receipts%/*}" ] && [ ! -L "${receipts%/*}" ] && [ -O "$receipts" ] || exit 0
if [ -n "$SIDEMIND_PROBLEM" ]; then
  echo "$SIDEMIND_SHELL $SIDEMIND_PROBLEM" >"$receipts/problem"
  exit 0
fi

case $SIDEMIND_TEXT in
  ' '* | '') exit 0 ;;
  # With more on its line, the status might not be fg's.
  *[\;\&\|]*) ;;
  fg | 'fg '* | %*)
    for other in "$receipts/$SIDEMIND_SHELL"-*; do
      case ${other##*/} in *.* | *-fg | *\*) ;; *) true >"$other-fg" ;; esac
    done
    exit 0
    ;;
esac
[ ! -e "$receipt" ] && true >"$receipt" || exit 0

# The follower compares this with what it finds, to tell whether `exec` has replaced the shell.
# Bash's hook supplies it, as bash reads a file faster than sh does.
export SIDEMIND_STAT
[ -n "$SIDEMIND_STAT" ] || read -r SIDEMIND_STAT <"/proc/$SIDEMIND_SHELL/stat"

{
  # The follower leaves this file after a failure, which even a quick rerun must replace.
  export SIDEMIND_FAILED
  SIDEMIND_FAILED=$receipts/failed-$(printf '%s %s' "$SIDEMIND_FOLDER" "$SIDEMIND_TEXT" | cksum)
  [ ! -e "$SIDEMIND_FAILED" ] || follow "$@"
  follow_if_it_lasts "$@"
} &
