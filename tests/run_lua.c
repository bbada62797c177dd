/* Runs a Lua test inside rvvgen's interpreter, from the top of the source tree: run-lua FILE */
#include "host.h"

int main(int argc, char **argv) {
    return run_lua("return dofile('tests/lib.lua')(...)", argc, argv);
}
