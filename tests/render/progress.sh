#!/usr/bin/env bash
# The progress bar, on a terminal. The slow runs go side by side, and are checked afterwards.
# shellcheck source=SCRIPTDIR/common.sh
. "$(dirname "$0")/common.sh"
export TERM=xterm

{ yes 'sleep 20' | head -n 90 && echo warn && yes 'sleep 20' | head -n 10; } >slow.in
slow=("$GRIDRUN" --plugin ./mock.so --jobs 1)
on_terminal 70 "${slow[@]}" slow.in >shared &
on_terminal 70 "${slow[@]}" slow.in --output answers >alone &
on_terminal 20 "${slow[@]}" slow.in --output /dev/null >narrow &
on_terminal 70 "${slow[@]}" --output /dev/null < <(cat slow.in) >piped &
on_terminal 70 "${slow[@]}" slow.in --output /dev/null --quiet >quiet &
on_terminal 70 env TERM=dumb "${slow[@]}" slow.in --output /dev/null >dumb &
"${slow[@]}" slow.in >/dev/null 2>redirected &
wait

frames='def frames(path): return re.findall(r"\r([^\r\n\x1b]+)\x1b\[K", text(path))'
holds 'a slow run shows a bar that grows, with the rate and the time left' "$frames"'
shown = [re.fullmatch(r"\[#*-*\] +(\d+)%  \d+ cases?  [\d.]+/s  \d+:\d\d left", frame) for frame in frames("alone")]
shares = [int(match[1]) for match in shown if match]
same(shares, sorted(shares)); assert len(set(shares)) > 1, frames("alone")'
holds 'in the end only the warning is left' 'same(screen("alone"), text("redirected").splitlines())'
holds 'answers on the same terminal stay whole' "$frames"'
assert frames("shared")
same([line for line in screen("shared") if line not in screen("alone")], text("answers").splitlines())'
holds 'the bar fits a narrow terminal' "$frames"'
assert 0 < max(map(len, frames("narrow"))) < 20'
holds 'for a pipe it shows the time so far' "$frames"'
assert frames("piped") and all(frame.endswith(" so far") for frame in frames("piped"))'
check '--quiet silences it and the warning' test ! -s quiet
for place in dumb redirected; do
    holds "$place: the warning comes, and no bar" "
assert 'mind the gap' in text('$place') and '/s ' not in text('$place')"
done

tap_done
