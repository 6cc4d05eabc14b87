# Sidemind's hook for bash. `__sidemind_watch` is the command that watches for a long one, and
# watch.sh describes the notes. Nearly all of this runs in subshells, so it cannot disturb the shell.
# shellcheck shell=bash disable=SC2016,SC2154

# The user's options and traps must not apply to us.
__sidemind_isolate() {
  set +eufx
  shopt -u failglob nullglob
  trap - DEBUG ERR
}

# The watcher must not hold the user's locks and pipes open. It closes those below 10 by itself.
__sidemind_become_watcher() {
  local path fd
  for path in /dev/fd/??*; do
    fd=${path##*/}
    if [[ -e $path ]]; then exec {fd}>&-; fi
  done
  exec "${__sidemind_watch[@]}"
}

# Gives the last command's watcher its exit status, unless it has one.
__sidemind_tell() {
  local note=$__sidemind_notes-$__sidemind_count
  [[ -e $note ]] || return 0
  local statuses=("$note".*)
  [[ ! -e ${statuses[0]} && -e $note ]] || return 0
  true >>"$note.$1" || command rm -f "$note"
  if [[ -e $note-parked ]]; then (SIDEMIND_NOTE=$note SIDEMIND_ENDED=$1 __sidemind_become_watcher); fi
}

# PS0 runs this as a command starts.
__sidemind_start() {
  local status=$? text='' unsure='' expanded='' problem='' stat=''
  __sidemind_isolate
  # No prompt comes between the lines of a pasted block.
  __sidemind_tell "$status"
  if [[ -o history ]]; then text=$(HISTTIMEFORMAT='' builtin history 1); fi
  if [[ ! -o history || $HISTSIZE == 0 ]]; then problem=history-off; fi
  text=${text#*[0-9][ *] }
  text=${text:0:4096}
  local first=${text%% *}
  if [[ ${__sidemind_next@P} == "$__sidemind_history" && ($HISTCONTROL == *ignore[sb]* || $HISTIGNORE) ]]; then
    # The history has not grown: this is a repeat, or is hidden. The follower can tell which.
    [[ $HISTCONTROL == *dups* || $HISTCONTROL == *both* || $HISTIGNORE == *'&'* ]] || return 0
    unsure="$(builtin type -- "$first") ."
  fi
  if [[ $first && ${BASH_ALIASES[$first]} ]]; then expanded=${BASH_ALIASES[$first]}${text:${#first}}; fi
  read -r stat <"/proc/$$/stat"
  SIDEMIND_STAT=$stat SIDEMIND_TEXT=$text SIDEMIND_EXPANDED=${expanded:0:4096} SIDEMIND_UNSURE=${unsure:0:4096} \
    SIDEMIND_NOTE=$__sidemind_notes-$((__sidemind_count + 1)) SIDEMIND_SHELL=$$ SIDEMIND_WAKES=1 \
    SIDEMIND_PROBLEM=$problem SIDEMIND_AFTER=$SIDEMIND_AFTER SIDEMIND_IGNORE=$SIDEMIND_IGNORE \
    __sidemind_become_watcher
}

# Runs before each prompt. It fails if another hook has replaced PS0.
__sidemind_finish() {
  local status=${1-$?}
  __sidemind_isolate
  __sidemind_tell "$status"
  [[ $PS0 == *__sidemind_start* ]] || ! shopt -q promptvars
}

__sidemind_join_ps0() {
  local start='$({ __sidemind_start; } 2>/dev/null)${BASH:__sidemind_count++:0}'$__sidemind_note_history
  if [[ ${PS0-} != *__sidemind_start* ]] && shopt -q promptvars; then PS0=$start${PS0-}; fi
}

# Before bash 5.1, PROMPT_COMMAND is one text, and whatever follows us in it needs the status.
__sidemind_end() {
  local status=$?
  (__sidemind_finish "$status") 2>/dev/null || __sidemind_join_ps0
  __sidemind_history=${__sidemind_next@P}
  return "$status"
}

__sidemind_install() {
  __sidemind_notes=/tmp/sidemind-$EUID/shells/$$
  if [[ ! ${__sidemind_count-} ]]; then
    # After `exec`, the shell that had our process ID will never end its command.
    if compgen -G "$__sidemind_notes-*" >/dev/null 2>&1; then (set +f && command rm -f "$__sidemind_notes"-*) || :; fi
    __sidemind_count=$RANDOM
  fi
  __sidemind_next='\!'
  # This expands to nothing. It sets a variable without a command, which a DEBUG trap would see.
  __sidemind_note_history='${BASH:__sidemind_history=${__sidemind_next@P}:0}'
  __sidemind_join_ps0
  if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
    # An element of our own survives a plain assignment, and leaves $? and PIPESTATUS to the others.
    # It must be a subshell: their DEBUG traps would take a plain command for the user's next one.
    local end='(__sidemind_finish) 2>/dev/null || __sidemind_join_ps0'
    PROMPT_COMMAND[1994]="{ $end; } </dev/null$__sidemind_note_history"
  elif [[ ${PROMPT_COMMAND[0]-} != *__sidemind_end* ]]; then
    # `&& :` keeps a failure from ending `set -e`.
    PROMPT_COMMAND[0]=$'__sidemind_end && :\n'${PROMPT_COMMAND[0]-}
  fi
}

if [[ $- != *i* ]]; then
  :
elif ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 404)); then
  echo "sidemind: the hook needs bash 4.4 or later, and this is $BASH_VERSION." >&2
else
  __sidemind_install
fi
