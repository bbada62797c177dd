/* configure: are these the header and the library of Lua 5.4? */
#include <lauxlib.h>

_Static_assert(LUA_VERSION_NUM == 504, "rvvgen needs Lua 5.4");

int main(void) { return lua_newuserdatauv(luaL_newstate(), 1, 0) == NULL; }
