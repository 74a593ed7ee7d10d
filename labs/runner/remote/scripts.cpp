#include "labs/runner/remote/scripts.h"

#include "base/text.h"
#include "labs/runner/remote/signals.h"

#include <fmt/core.h>
#include <sys/utsname.h>

namespace ridgepoint::labs {
namespace {

constexpr std::string_view speaking = R"sh(
say() { printf '\n%s%s\n' "$mark" "$*"; }
stop() { say "$@"; exit 1; }
)sh";

constexpr std::string_view findingRunner = R"sh(
[ ! -t 0 ] || stop terminal
[ "$(uname -sm)" = "$system" ] || stop foreign "$(uname -sm)"

# In /tmp anyone can make a folder of that name.
is_ours() { [ -d "$folder" ] && [ -O "$folder" ] && [ ! -L "$folder" ]; }
is_whole() {
    [ -x "$1" ] && [ "$(wc -c <"$1")" -eq "$size" ] || return
    said=$("$1" --fingerprint 2>&1 </dev/null)
    case $said in *"fingerprint $key"*) ;; *) return 1 ;; esac
}
start() {
    touch -c "$folder/$name" 2>/dev/null
    find "$folder" -type f -name 'ridgepoint-runner-*' ! -name "$name" -mtime +6 -exec rm -f {} + 2>/dev/null
    [ -w "${TMPDIR:-/tmp}" ] || export TMPDIR="$folder"
    run "$folder/$name"
}
# With a full disk the rest is still read, so that the next folder gets its copy from the start.
receive() {
    say send-runner
    limit=$(command -v timeout >/dev/null && echo timeout 600)
    $limit head -c "$size" | { cat >"$draft" || cat >/dev/null; } 2>/dev/null
    [ "$(wc -c <"$draft")" -eq "$size" ]
}
install_copy() {
    reason="cannot be written"
    (umask 077 && mkdir -p "$folder") 2>/dev/null || return
    is_ours || { reason="is not a folder of yours"; return 1; }
    draft=$(mktemp "$folder/$name.XXXXXX" 2>/dev/null) || return
    reason="does not let programs run"
    chmod 700 "$draft" && [ -x "$draft" ] || return
    reason="is full"
    receive || return
    if ! is_whole "$draft"; then
        case $said in
        *"ermission denied"* | *"not permitted"*) reason="does not let programs run"; return 1 ;;
        esac
        stop unusable "$(getconf GNU_LIBC_VERSION 2>/dev/null);$(printf %s "$said" | tr '\n' ' ')"
    fi
    reason="cannot be written"
    is_whole "$folder/$name" || mv -f "$draft" "$folder/$name"
}

name=ridgepoint-runner-$key
own=ridgepoint-runners-$(id -u)
set -- "${XDG_CACHE_HOME:-$HOME/.cache}/ridgepoint/runners" "${TMPDIR:-/tmp}/$own" "/var/tmp/$own" "/dev/shm/$own"
case $RIDGEPOINT_RUNNERS in
/*) set -- "$RIDGEPOINT_RUNNERS" ;;
?*) set -- "$PWD/$RIDGEPOINT_RUNNERS" ;;
esac
for folder; do
    if is_ours && is_whole "$folder/$name"; then start; fi
done

draft= reasons=
trap 'rm -f "$draft"' EXIT
trap 'exit 1' HUP INT TERM PIPE
for folder; do
    if install_copy; then rm -f "$draft"; start; fi
    rm -f "$draft"
    reasons="$reasons${reasons:+; }$folder $reason"
done
stop nowhere "$reasons"
)sh";

// A launcher that waits in a queue reads no input, so only a write that fails shows that the client has gone.
constexpr std::string_view startingLauncher = R"sh(
command -v "$program" >/dev/null || stop no-launcher
(
    trap '' PIPE
    while sleep 1 && kill -0 $$ 2>/dev/null; do
        printf '\n' >&2 || { kill $$; exit; }
    done
) </dev/null >/dev/null &
say launching
run sh
)sh";

std::string inQuotes(std::string_view word) { return "'" + replaced(std::string(word), "'", R"('\'')") + "'"; }

// The mark is written in two parts, so that a terminal's echo of the script does not hold it.
std::string script(const std::string& settings, std::string_view body) {
    return fmt::format("{{\nmark={}' '\n{}{}{}}}\n", trimmed(signals::mark), settings, speaking, body);
}

}  // namespace

std::string runnerScript(std::string_view runnerBytes, const std::vector<std::string>& arguments) {
    return script(fmt::format("system={} size={} key={}\nrun() {{ exec \"$1\" {}; }}", inQuotes(thisSystem()),
                              runnerBytes.size(), signals::fingerprint(runnerBytes), shellLine(arguments)),
                  findingRunner);
}

std::string launcherScript(const std::vector<std::string>& launcher) {
    return script(
        fmt::format("program={}\nrun() {{ exec {} \"$1\"; }}", inQuotes(launcher.front()), shellLine(launcher)),
        startingLauncher);
}

std::string thisSystem() {
    utsname system{};
    uname(&system);
    return fmt::format("{} {}", system.sysname, system.machine);
}

std::string shellLine(const std::vector<std::string>& words) {
    constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_=./:@,+";
    std::vector<std::string> written;
    for (const std::string& word : words)
        written.push_back(!word.empty() && word.find_first_not_of(harmless) == std::string::npos ? word
                                                                                                 : inQuotes(word));
    return joined(written, " ");
}

}  // namespace ridgepoint::labs
