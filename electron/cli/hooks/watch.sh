#!/bin/sh
# A shell's hook runs this as each command starts. It returns at once, and leaves a small loop that
# ends with the command or the shell, unless the command lasts: then it becomes Sidemind's follower.
#   arguments       the sidemind command
#   SIDEMIND_TEXT   the command line, in the environment because anyone can list arguments
#   SIDEMIND_NOTE   a file to make, to which the hook adds the exit status
#   SIDEMIND_SHELL  the shell's process ID
exec </dev/null >/dev/null 2>&1

case $SIDEMIND_TEXT in ' '* | '') exit ;; esac
[ -n "$DISPLAY$WAYLAND_DISPLAY" ] || { [ -d /System/Library ] && [ -z "$SSH_CONNECTION" ]; } || exit 0
# Several lines pasted at once count as one command.
[ -e "$SIDEMIND_NOTE" ] && exit

notes=${SIDEMIND_NOTE%/*}
[ -d "$notes" ] || (umask 077 && mkdir -p "$notes")
# shellcheck disable=SC3067 # Every sh in use has -O.
[ -O "${notes%/*}" ] && [ ! -L "${notes%/*}" ] && [ -O "$notes" ] && true >"$SIDEMIND_NOTE" || exit 0

case $SIDEMIND_AFTER in '' | *[!0-9.]* | *.*.* | 0[0-9]*) SIDEMIND_AFTER=10 ;; esac
export SIDEMIND_AFTER
seconds=${SIDEMIND_AFTER%.*}
ticks=$((${seconds:-0} * 4))
# What `fg` resumes may be on show already.
case $SIDEMIND_TEXT in fg | 'fg '*) ticks=0 ;; esac

trap '' HUP INT QUIT TSTP
{
  # The follower leaves this mark after a failure, so that even a quick rerun can put it right.
  export SIDEMIND_FAILED
  SIDEMIND_FAILED=$notes/failed-$(printf '%s %s' "$PWD" "$SIDEMIND_TEXT" | cksum)
  [ ! -e "$SIDEMIND_FAILED" ] || NODE_OPTIONS='' exec "$@" follow
  while sleep 0.25 && [ ! -s "$SIDEMIND_NOTE" ] && kill -0 "$SIDEMIND_SHELL"; do
    [ $((ticks -= 1)) -gt 0 ] || NODE_OPTIONS='' exec "$@" follow
  done
  exec rm -f "$SIDEMIND_NOTE"
} &
