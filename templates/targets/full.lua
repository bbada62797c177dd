-- Every legal variant at every LMUL, as `ninja check-full` tests them.
return {
  format = 1,
  lmuls = { "mf8", "mf4", "mf2", 1, 2, 4, 8 },
  keep = "all",
}
