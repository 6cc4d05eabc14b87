# Sidemind's hook for bash. `__sidemind_watch` is the command that watches for a long one.
# shellcheck shell=bash disable=SC2016,SC2154

# PS0 runs this in a subshell as a command starts, so nothing here reaches the shell itself.
__sidemind_start() {
  set +eux
  trap - DEBUG ERR
  [[ -o history ]] || return 0
  local text unsure='' next='\!'
  text=$(HISTTIMEFORMAT='' builtin history 1)
  text=${text#*[0-9][ *] }
  if [[ ${next@P} == "$__sidemind_history" && ($HISTCONTROL == *ignore[sb]* || $HISTIGNORE) ]]; then
    # The history has not grown: this is a repeat, or is hidden. The follower can tell which.
    [[ $HISTCONTROL == *dups* || $HISTCONTROL == *both* || $HISTIGNORE == *'&'* ]] || return 0
    unsure="$(builtin type -- "${text%% *}") ."
  fi
  SIDEMIND_TEXT=${text:0:4096} SIDEMIND_UNSURE=${unsure:0:4096} SIDEMIND_NOTE=$__sidemind_note SIDEMIND_SHELL=$$ \
    SIDEMIND_AFTER=$SIDEMIND_AFTER SIDEMIND_IGNORE=$SIDEMIND_IGNORE exec "${__sidemind_watch[@]}"
}

__sidemind_end() {
  local status=$? start='$(__sidemind_start 2>/dev/null)' next='\!'
  if [[ -e ${__sidemind_note-} ]]; then echo "$status" 2>/dev/null >>"$__sidemind_note" || :; fi
  __sidemind_note=/tmp/sidemind-$EUID/shells/$$-$((__sidemind_count = ${__sidemind_count:-0} + 1))
  __sidemind_history=${next@P}
  # Another hook may have replaced PS0.
  if [[ ${PS0-} != *"$start"* ]] && shopt -q promptvars; then PS0=$start${PS0-}; fi
  return "$status"
}

if [[ $- != *i* ]]; then
  :
elif ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 404)); then
  echo "sidemind: the hook needs bash 4.4 or later, and this is $BASH_VERSION." >&2
elif ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
  # An element of our own survives a plain assignment. `&& :` keeps a failure from ending `set -e`.
  PROMPT_COMMAND[1994]='__sidemind_end && :'
elif [[ ${PROMPT_COMMAND[0]-} != *__sidemind_end* ]]; then
  PROMPT_COMMAND[0]=$'__sidemind_end && :\n'${PROMPT_COMMAND[0]-}
fi
