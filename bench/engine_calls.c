/* Makes each of the engines' calls between two marks, for `rvvgen bench` to model. */
#include "model/marks.h"

#include <stdio.h>

/* An end without a beginning marks nothing. The hint keeps reloads and a jump out of the region. */
static volatile int measuring;
#define RVK_ENGINE_CALL(call)                                                                      \
    (__builtin_expect(measuring, 1) ? rvk_region_begin() : (void)0, call, rvk_region_end())
#include "engine_calls.h"

/* They differ, so that the compiler cannot make them one function. */
__attribute__((noinline)) void rvk_region_begin(void) { __asm__ volatile("" ::: "memory"); }
__attribute__((noinline)) void rvk_region_end(void) { __asm__ volatile("nop" ::: "memory"); }

int main(void) {
    fill_engine_buffers();
    for (const rvk_engine_call *call = ENGINE_CALLS; call < ENGINE_CALLS + ENGINE_CALL_COUNT;
         call++) {
        /* The first call chooses its variant. */
        measuring = 0;
        if (!call->ours || !call->run(call, call->ours)) continue;
        measuring = 1;
        call->run(call, call->ours);
        printf("region %s\n", call->name);
        fflush(stdout);
    }
    return 0;
}
