# Sidemind's hook for bash. `__sidemind_watch` is the command that watches for a long one, and
# watch.sh describes the receipts. Nearly all of this runs in subshells, so it cannot disturb the shell.
# shellcheck shell=bash disable=SC2016,SC2034,SC2128,SC2154,SC2178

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

# Gives the last line's statuses to its watcher, unless that has them, and to any job that it resumed.
__sidemind_tell() {
  local IFS=_ receipt=$__sidemind_receipts-$__sidemind_count resumed
  for resumed in "$__sidemind_receipts"-*-fg; do
    if [[ -e $resumed ]]; then command mv "$resumed" "$resumed.$*"; fi
  done
  local told=("$receipt".*)
  [[ ! -e ${told[0]} && -e $receipt ]] || return 0
  true >>"$receipt.$*" || command rm -f "$receipt"
}

# PS0 runs this as a command starts. Its arguments are the statuses of the line before.
__sidemind_start() {
  local text='' unsure='' expanded='' problem='' stat=''
  __sidemind_isolate
  # No prompt comes between the lines of a pasted block.
  __sidemind_tell "$@"
  if [[ -o history ]]; then text=$(HISTTIMEFORMAT='' builtin history 1); fi
  if [[ ! -o history || $HISTSIZE == 0 ]]; then problem=history-off; fi
  text=${text#*[0-9][ *] }
  text=${text:0:4096}
  local first=${text%% *}
  if [[ ${__sidemind_next@P} == "$__sidemind_history" && ($HISTCONTROL == *ignore[sb]* || $HISTIGNORE) ]]; then
    # The history has not grown: this is a repeat, or is hidden. The follower can tell which.
    [[ $HISTCONTROL == *dups* || $HISTCONTROL == *both* || $HISTIGNORE == *'&'* ]] || return 0
    unsure="$(declare -f -- "$first") ."
  fi
  if [[ $first && ${BASH_ALIASES[$first]} ]]; then expanded=${BASH_ALIASES[$first]}${text:${#first}}; fi
  read -r stat <"/proc/$$/stat"
  SIDEMIND_STAT=$stat SIDEMIND_TEXT=$text SIDEMIND_EXPANDED=${expanded:0:4096} SIDEMIND_UNSURE=${unsure:0:4096} \
    SIDEMIND_RECEIPT=$__sidemind_receipts-$((__sidemind_count + 1)) SIDEMIND_SHELL=$$ \
    SIDEMIND_PROBLEM=$problem SIDEMIND_AFTER=$SIDEMIND_AFTER SIDEMIND_IGNORE=$SIDEMIND_IGNORE \
    __sidemind_become_watcher
}

# Bash cannot export an array, so an exported PROMPT_COMMAND must be one text. Before 5.1 it always is.
__sidemind_needs_text() {
  ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 501)) && return
  [[ ${PROMPT_COMMAND[0]+${PROMPT_COMMAND@a}} == *x* ]] || return 1
  # An array of the user's own would not be exported without us either.
  [[ ${!PROMPT_COMMAND[*]} == 0 || ${!PROMPT_COMMAND[*]} == 0?1994 ]]
}

# Fails if another hook has replaced PS0, has gone before us, or has exported PROMPT_COMMAND.
__sidemind_is_joined() {
  [[ ${PS0-} == *__sidemind_ps0* ]] || ! shopt -q promptvars || return 1
  [[ ${PROMPT_COMMAND[0]-} == "$__sidemind_opening"* ]] || ! __sidemind_needs_text
}

# Runs before each prompt, with the line's statuses.
__sidemind_finish() {
  __sidemind_isolate
  __sidemind_tell "$@"
  __sidemind_is_joined
}

# The same in a text, where whatever has gone before us has replaced the statuses with its own.
__sidemind_finish_text() {
  if [[ $PROMPT_COMMAND == "$__sidemind_opening"* ]]; then __sidemind_finish "$@"; else __sidemind_finish unknown; fi
}

# A child shell may inherit PS0 and PROMPT_COMMAND. So they hold only the names of variables that it
# does not inherit, and there our part does nothing.
__sidemind_join() {
  if [[ ${PS0-} != *__sidemind_ps0* ]] && shopt -q promptvars; then
    PS0='${__sidemind_ps0+${__sidemind_ps0@P}}'${PS0-}
  fi
  if __sidemind_needs_text; then
    # A `case` round the user's commands lets us go first, and leaves them $? and PIPESTATUS.
    local closing=$'\nesac; ${__sidemind_rejoin-}' theirs=${PROMPT_COMMAND[0]-} exported=${PROMPT_COMMAND[0]+${PROMPT_COMMAND@a}}
    theirs=${theirs/"$__sidemind_opening"/}
    unset PROMPT_COMMAND
    PROMPT_COMMAND=$__sidemind_opening${theirs/"$closing"/}$closing
    if [[ $exported == *x* ]]; then export PROMPT_COMMAND; fi
  else
    # An element of our own survives a plain assignment, and leaves $? and PIPESTATUS to the others.
    # It must be a subshell: their DEBUG traps would take a plain command for the user's next one.
    local end='(__sidemind_finish "$?" "${PIPESTATUS[@]}") 2>/dev/null || __sidemind_join'
    PROMPT_COMMAND[1994]="{ $end; } </dev/null$__sidemind_count_history"
  fi
}

__sidemind_check() {
  __sidemind_is_joined || __sidemind_join
}

__sidemind_install() {
  __sidemind_receipts=/tmp/sidemind-$EUID/shells/$$
  if [[ ! ${__sidemind_count-} ]]; then
    # After `exec`, the shell that had our process ID will never end its command.
    if compgen -G "$__sidemind_receipts-*" >/dev/null 2>&1; then (set +f && command rm -f "$__sidemind_receipts"-*) || :; fi
    __sidemind_count=$RANDOM
  fi
  __sidemind_next='\!'
  # This expands to nothing. It sets a variable without a command, which a DEBUG trap would see.
  __sidemind_count_history='${BASH:__sidemind_history=${__sidemind_next@P}:0}'
  __sidemind_ps0='$({ __sidemind_start "$?" "${PIPESTATUS[@]}"; } 2>/dev/null)${BASH:__sidemind_count++:0}'$__sidemind_count_history
  __sidemind_end='$({ __sidemind_finish_text "$?" "${PIPESTATUS[@]}"; } 2>/dev/null)'$__sidemind_count_history
  __sidemind_opening=$'case ${__sidemind_end+${__sidemind_end@P}} in *)\n'
  __sidemind_rejoin=__sidemind_check
  __sidemind_join
  # `set -a` would export them all.
  # shellcheck disable=SC2163
  export -n "${!__sidemind_@}"
}

if [[ $- != *i* || $- == *c* ]]; then
  :
elif ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 404)); then
  echo "sidemind: the hook needs bash 4.4 or later, and this is $BASH_VERSION." >&2
else
  __sidemind_install
fi
