-- An embedded core with vectors of f32, and of integers up to 32 bits.
return { format = 1, extension = "zve32f", vlens = { 64, 128, 256 } }
