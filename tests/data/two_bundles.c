/* Uses two bundles of add_f32, with the prefixes "first" and "second", and prints their states. */
#include "first/rvk.h"
#include "second/rvk.h"

#include <stdio.h>

int main(void) {
    const float a[] = {1, 2, 3};
    float y[3];
    const first_matrix_pair first_shape = {.rows = 1, .columns = 3};
    const second_matrix_pair second_shape = {.rows = 1, .columns = 3};
    if (first_add_f32(y, a, a, &first_shape) != FIRST_OK) return 1;
    if (second_add_f32(y, y, a, &second_shape) != SECOND_OK) return 1;
    printf("first %s, second %s\n", first_this_core().vlen ? "vector" : "scalar",
           second_this_core().vlen ? "vector" : "scalar");
    return !(y[0] == 3 && y[1] == 6 && y[2] == 9);
}
