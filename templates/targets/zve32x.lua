-- An embedded core with vectors of integers up to 32 bits. Kernels that use floats are scalar code.
return { format = 1, extension = "zve32x", vlens = { 64, 128, 256 } }
