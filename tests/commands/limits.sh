#!/bin/sh
# The time, memory and size limits on a user's Lua.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# stops MESSAGE CODE: the code, on line 2 of a target, ends rvvgen before anything is written.
stops() {
    printf -- '-- A target.\n%s\nreturn {}\n' "$2" >mine.lua
    expect_error "mine.lua:2: $1" timeout 120 "$RVVGEN" generate --target mine.lua -o out
    test ! -e out
}

garbage_is_free() {
    cat >mine.lua <<'END'
for _ = 1, 30 do local _ = ("x"):rep(1024):rep(20 * 1024) end
return { kernels = { "add_f32" } }
END
    rvvgen list --target mine.lua
}

TIME="still running after the time limit of 5 s"
MEMORY="passed the memory limit of 256 MiB"
check "an endless loop, under pcall" stops "$TIME" 'while true do pcall(function() while true do end end) end'
check "a pattern that backtracks" stops "$TIME" 'local _ = ("a"):rep(200):find((".-"):rep(12) .. "b")'
check "a growing table, under pcall" stops "$MEMORY" \
    'local t, s = {}, ("x"):rep(99999) while true do pcall(function() t[#t + 1] = s .. #t end) end'
check "one huge string, under pcall" stops "$MEMORY" 'pcall(string.rep, "x", 2000000000)'
check "garbage does not count" garbage_is_free
check "an endless file" expect_error "larger than the limit" rvvgen list --target /dev/zero
finish
