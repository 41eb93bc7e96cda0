# The program itself says what may come next. Where nothing of that fits, a file's name may.
function __minowell_offers
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l offers ($words[1] --complete $words[2..] 2>/dev/null)
    string match -q -- '-*' "$current"; or set offers (string match -v -- '-*' $offers)
    string match -- "$current*" $offers; or __fish_complete_path "$current"
end
complete -c minowell -f -a '(__minowell_offers)'
