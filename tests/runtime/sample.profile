rvvgen-profile 1

core model modelled vlen 256

kernel copy_plain/flat
use flat_m8 to 10 rows_m2 to 100 flat_m1 # by hand
sizes 1 16 1024
elements 4 64 4096
time scalar 9 101.5 6149
time flat_m1 21 21 -

kernel copy_plain/rows
use scalar

core bench measured vlen 512 id 0x1 0x2 0x3

kernel copy_plain/flat
use rows_m2

end
