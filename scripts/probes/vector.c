/* configure: can a compiler turn on RVV 1.0 for one function, and can QEMU run the result? */
#include <riscv_vector.h>

__attribute__((target("arch=+v"), noinline)) static int average(int a, int b) {
    vint32m1_t first = __riscv_vmv_v_x_i32m1(a, 1);
    return __riscv_vmv_x_s_i32m1_i32(__riscv_vaadd_vx_i32m1(first, b, __RISCV_VXRM_RNU, 1));
}

int main(void) { return average(2, 5) != 4; }
