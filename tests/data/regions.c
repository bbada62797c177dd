/* Regions whose cycles can be reasoned out, for `rvvgen bench`. */
#include <stdio.h>

__attribute__((noipa)) void rvk_region_begin(void) {}
__attribute__((noipa)) void rvk_region_end(void) {}

__attribute__((noipa)) static void chain(long count) {
    rvk_region_begin();
    __asm__ volatile("1: fmul.s ft0, ft0, ft0; addi %0, %0, -1; bnez %0, 1b" : "+r"(count)::"ft0");
    rvk_region_end();
}

__attribute__((noipa)) static void lanes(long count) {
    rvk_region_begin();
    __asm__ volatile("vsetvli zero, %0, e32, m8, ta, ma; .rept 20; vfadd.vv v8, v16, v24; .endr"
                     :
                     : "r"(count));
    rvk_region_end();
}

static void measure(const char *name, void (*region)(long), long count) {
    region(count);
    printf("region %s/%ld\n", name, count);
    fflush(stdout);
}

int main(void) {
    measure("chain", chain, 100);
    measure("chain", chain, 200);
    measure("lanes", lanes, 2);
    measure("lanes", lanes, 128);
    return 0;
}
