-- An activation. It fuses wherever the stock ones do.
activation "softsign" {
  doc = "x / (1 + |x|)",
  apply = function(x) return x / (1 + abs(x)) end,
  examples = { { x = 3, y = 0.75 }, { x = -1, y = -0.5 } },
}
