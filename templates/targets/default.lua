-- Any riscv64 Linux, and the source of generated/. A field that a target leaves out has its default:
-- the V extension with Zvfh, VLEN 128 to 1024, LMUL 1 to 8, every kernel, only the chosen variants.
return { format = 1 }
