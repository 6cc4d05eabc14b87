# `sidemind run`, on Linux and macOS. Its arguments are the words that run the rest of Sidemind, then
# `--`, then the user's. If those are no valid `run`, it does nothing, and Node deals with them.
#
# The command's parent is bash because Node resets signals, closes descriptors and decodes arguments
# before any script starts. It must work in bash 3.2, which is what macOS has.
# Every variable has our prefix, since setting one that the user has exported would change it for the command.
# shellcheck shell=bash

sidemind_self=()
while [[ $1 != -- ]]; do
  sidemind_self+=("$1")
  shift
done
shift

# Sets sidemind_words, sidemind_name, sidemind_after and sidemind_unsandboxed, or else fails.
sidemind_read_arguments() {
  local sidemind_seconds='^([0-9]{1,6}\.?|[0-9]{0,6}\.[0-9]+)$'
  sidemind_name='' sidemind_after='' sidemind_unsandboxed=''
  while [[ $1 == --no-sandbox || $1 == -- ]]; do
    if [[ $1 == --no-sandbox ]]; then sidemind_unsandboxed=1; fi
    shift
  done
  [[ $1 == run ]] || return 1
  shift
  while [[ $1 == -?* ]]; do
    case $1 in
      --) shift && break ;;
      --name=* | --after=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
      --name) sidemind_name=$2 ;;
      --after) [[ $2 =~ $sidemind_seconds ]] && sidemind_after=$2 || return 1 ;;
      *) return 1 ;;
    esac
    shift 2 || return 1
  done
  sidemind_words=("$@")
  (($# > 0))
}

# Sets sidemind_quoted to the words, as a shell would read them.
sidemind_quote() {
  local sidemind_word sidemind_escaped="'\\''"
  sidemind_quoted=''
  for sidemind_word; do
    if [[ ! $sidemind_word || $sidemind_word == *[!a-zA-Z0-9_./:=@+-]* ]]; then
      sidemind_word="'${sidemind_word//\'/$sidemind_escaped}'"
    fi
    sidemind_quoted+=${sidemind_quoted:+ }$sidemind_word
    # A label and an estimate need no more, and a variable cannot hold much more.
    ((${#sidemind_quoted} < 20000)) || break
  done
  sidemind_quoted=${sidemind_quoted:0:20000}
}

# Exits as a shell would, if the command cannot be run.
sidemind_refuse_if_unrunnable() {
  # Bash cannot tell which characters would steer the terminal, so a message keeps to ASCII.
  local LC_ALL=C sidemind_cause sidemind_line sidemind_shown=${1:0:200}
  sidemind_shown=${sidemind_shown//[![:print:]]/?}
  if [[ $1 != */* ]]; then
    type -P -- "$1" >/dev/null && return
  elif [[ -d $1 ]]; then
    sidemind_cause='it is a folder'
  elif [[ -e $1 && ! -x $1 ]]; then
    sidemind_cause='permission is denied'
  elif [[ -e $1 ]]; then
    [[ -f $1 && -r $1 ]] && read -r -n 200 sidemind_line <"$1"
    [[ $sidemind_line =~ ^\#!\ *(/[^[:blank:]]+) && ! -e ${BASH_REMATCH[1]} ]] || return 0
    sidemind_cause='its interpreter is missing'
  fi
  if [[ $sidemind_cause ]]; then
    echo "sidemind: $sidemind_shown: cannot be run: $sidemind_cause." >&2
    exit 126
  fi

  local sidemind_advice='Shell aliases, functions and built-ins cannot be run this way.' sidemind_example
  if [[ $1 =~ ^[a-zA-Z0-9_]+=[^[:space:]]*$ && $# -gt 1 ]]; then
    sidemind_quote "$@"
    sidemind_advice='To set a variable, use: sidemind run env ' sidemind_example='NAME=VALUE COMMAND'
  elif [[ $1 == *[[:space:]\|\&\;\<\>]* ]]; then
    sidemind_quote "${@:2}"
    sidemind_quote "$1${sidemind_quoted:+ }$sidemind_quoted"
    sidemind_advice='That line needs a shell: sidemind run sh -c ' sidemind_example="'LINE'"
  fi
  if [[ $sidemind_example && ${#sidemind_quoted} -le 400 && $sidemind_quoted != *[![:print:]]* ]]; then
    sidemind_example=$sidemind_quoted
  fi
  echo "sidemind: $sidemind_shown: command not found. $sidemind_advice$sidemind_example" >&2
  exit 127
}

# Replaces this process with the command. `env` puts back the variables that bash has changed.
sidemind_become_command() {
  local sidemind_pair sidemind_variable sidemind_undo=() sidemind_redo=()
  local sidemind_own=' SHLVL PWD OLDPWD _ PS1 PS2 PS4 IFS OPTIND OPTERR SHELLOPTS BASHOPTS BASH BASH_VERSION LINENO RANDOM PPID '
  if [[ -r /proc/$$/environ ]]; then
    for sidemind_variable in $sidemind_own; do sidemind_undo+=(-u "$sidemind_variable"); done
    while IFS= read -r -d '' sidemind_pair; do
      if [[ $sidemind_own == *" ${sidemind_pair%%=*} "* ]]; then sidemind_redo+=("$sidemind_pair"); fi
    done <"/proc/$$/environ"
  else
    sidemind_redo=("SHLVL=$((SHLVL - 1))")
  fi
  # `env` would take a program whose path has this sign for a variable.
  if [[ $1 == *=* ]]; then set -- nice -n 0 -- "$@"; fi
  # Bash makes a command in the background ignore these two, and an old one cannot undo that.
  trap - INT QUIT
  if ((BASH_VERSINFO[0] < 5)); then
    # shellcheck disable=SC2016
    set -- perl -e '$SIG{INT} = $SIG{QUIT} = "DEFAULT"; exec { $ARGV[0] } @ARGV' -- "$@"
  fi
  exec /usr/bin/env "${sidemind_undo[@]}" -- "${sidemind_redo[@]}" "$@"
}

# Whoever reads the command's output, or waits for its lock, must not have to wait for us too.
sidemind_close_descriptors() {
  local sidemind_path
  exec </dev/null >/dev/null 2>&1
  for sidemind_path in /dev/fd/*; do
    # Bash reads its script from 255.
    case ${sidemind_path##*/} in 0 | 1 | 2 | 255) ;; *) eval "exec ${sidemind_path##*/}>&-" ;; esac
  done
}

# Passes on the signals that were sent to us alone. One that was sent to the whole process group has
# reached the command already, and has reached this helper too, which is how it can tell.
# It reads each signal's place in the list, and at last `done`.
sidemind_pass_signals_on() {
  local sidemind_index sidemind_seen=()
  for sidemind_index in "${!sidemind_signals[@]}"; do
    # shellcheck disable=SC2064
    trap "((sidemind_seen[$sidemind_index]++))" "${sidemind_signals[sidemind_index]}"
  done
  while :; do
    read -r sidemind_index || { (($? > 128)) && continue; break; }
    if [[ $sidemind_index == 'done' ]]; then return; fi
    ((sidemind_seen[sidemind_index] > 0)) || sleep 0.05
    if ((sidemind_seen[sidemind_index] > 0)); then
      ((sidemind_seen[sidemind_index]--))
    else
      kill -"${sidemind_signals[sidemind_index]}" "$sidemind_job"
    fi
  done
  # Only SIGKILL ends the parent without a word, and that was meant for the command.
  kill -KILL "$sidemind_job"
}

# Makes the receipt, and starts its watcher in a process group of its own. watch.sh describes both.
sidemind_start_watcher() {
  local sidemind_receipts=/tmp/sidemind-$EUID/shells
  [[ -d $sidemind_receipts ]] || (umask 077 && command -p mkdir -p "$sidemind_receipts")
  [[ -O ${sidemind_receipts%/*} && ! -L ${sidemind_receipts%/*} && -O $sidemind_receipts ]] || return
  sidemind_receipt=$sidemind_receipts/$$-$RANDOM
  true >"$sidemind_receipt" || return
  sidemind_quote "${sidemind_words[@]}"
  (
    exec 9>&-
    set -m
    if [[ $sidemind_unsandboxed ]]; then export ELECTRON_DISABLE_SANDBOX=1; fi
    SIDEMIND_WRAPPED=1 SIDEMIND_TEXT=$sidemind_quoted SIDEMIND_NAME=${sidemind_name:0:1000} \
      SIDEMIND_AFTER=$sidemind_after SIDEMIND_RECEIPT=$sidemind_receipt SIDEMIND_SHELL=$$ PATH=${PATH:+$PATH:}/usr/bin:/bin \
      /bin/sh "${BASH_SOURCE[0]%/*}/watch.sh" "${sidemind_self[@]}" &
  ) &
}

sidemind_hear() {
  sidemind_was_woken=1
  case ${sidemind_signals[$1]} in INT | QUIT | TERM | HUP) sidemind_stop=${sidemind_signals[$1]} ;; esac
  if [[ $sidemind_has_helper ]]; then echo "$1" >&9; else sidemind_early+=("$1"); fi
}

sidemind_run() {
  local sidemind_index sidemind_job sidemind_status
  sidemind_refuse_if_unrunnable "$@"
  sidemind_signals=(HUP INT QUIT TERM USR1 USR2 ALRM ABRT WINCH)
  if [[ $OSTYPE == linux* ]]; then sidemind_signals+=({34..64}); fi

  # A signal that comes before the helper is there must not end us, and leave the command behind.
  for sidemind_index in "${!sidemind_signals[@]}"; do
    # shellcheck disable=SC2064
    trap "sidemind_hear $sidemind_index" "${sidemind_signals[sidemind_index]}"
  done
  # Without the redirection, bash would give a command in the background no input.
  if [[ -e /dev/fd/0 ]]; then sidemind_become_command "$@" <&0 & else sidemind_become_command "$@" <&- & fi
  sidemind_job=$!
  sidemind_close_descriptors
  exec 9> >(sidemind_pass_signals_on)
  trap '' PIPE XFSZ
  sidemind_has_helper=1
  for sidemind_index in "${sidemind_early[@]}"; do sidemind_hear "$sidemind_index"; done
  sidemind_start_watcher

  # A signal ends `wait` early.
  sidemind_was_woken=1
  while [[ $sidemind_was_woken ]]; do
    sidemind_was_woken=''
    wait "$sidemind_job"
    sidemind_status=$?
  done
  echo 'done' >&9
  if [[ -e $sidemind_receipt ]]; then true >"$sidemind_receipt.$sidemind_status${sidemind_stop:+_$sidemind_stop}"; fi

  # A shell stops its loop only if we die of Ctrl+C too. For other signals the status says enough.
  if [[ $sidemind_status == 130 && $sidemind_stop == INT ]]; then
    trap - INT
    kill -INT $$
  fi
  exit "$sidemind_status"
}

if sidemind_read_arguments "$@"; then sidemind_run "${sidemind_words[@]}"; fi
