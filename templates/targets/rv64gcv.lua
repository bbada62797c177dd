-- The V extension and nothing more. Without Zvfh, f16 kernels are scalar code.
return { format = 1, extension = "v", zvfh = false }
