#compdef minowell
# The program itself says what may come next. Where nothing of that fits, a file's name may.
local -a offers=(${(f)"$($words[1] --complete ${(Q)words[2,CURRENT-1]} 2>/dev/null)"})
[[ $PREFIX == -* ]] || offers=(${offers:#-*})
offers=(${${${offers//:/\\:}/$'\t'/:}%:})
_describe minowell offers || _files
