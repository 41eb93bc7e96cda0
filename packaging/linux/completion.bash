# shellcheck shell=bash
# The program itself says what may come next. Where it offers nothing, bash completes a file's name.
_minowell() {
  local word current=${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=()
  while IFS=$'\t' read -r word _; do
    [[ $word == -* && $current != -* ]] && continue
    [[ $word == "$current"* ]] && COMPREPLY+=("$(printf %q "$word")")
  done < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
  return 0
}
complete -o default -F _minowell minowell
