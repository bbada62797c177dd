/* States its core as firmware would (-DEXTENSION, -DVLEN), and prints the variant that ran. */
#include "rvk.h"

#include <stdio.h>

enum { COUNT = 999 };

static void print_variant(const rvk_call *call, void *context) {
    (void)context;
    printf("%s_%s\n", call->choice.case_name, call->choice.label);
}

int main(void) {
    const rvk_core core = {.extension = EXTENSION, .vlen = VLEN};
    if (rvk_state_core(&core) != RVK_OK) return 1;
    rvk_observe(print_variant, NULL);

    int32_t a[COUNT], y[COUNT];
    for (int index = 0; index < COUNT; index++)
        a[index] = index;
    const rvk_blend_matrix shape = {.rows = 1, .columns = COUNT};
    if (rvk_blend_s32(y, a, a, &shape) != RVK_OK) return 2;
    for (int index = 0; index < COUNT; index++)
        if (y[index] != 4 * index) return 3;
    return 0;
}
