-- An elementwise kernel: two inputs and a parameter.
elementwise "huber" {
  doc = "The Huber loss of each prediction.",
  formula = "y = e <= delta ? e * e / 2 : delta * (e - delta / 2), where e = |guess - truth|",
  notes = "NaN gives NaN.",
  types = { f16, f32, f64 },
  inputs = { "guess", "truth" },
  parameters = { "delta" },
  apply = function(v)
    local miss = named("miss", abs(v.guess - v.truth))
    local near = miss * miss * 0.5
    local far = v.delta * (miss - v.delta * 0.5)
    return where(le(miss, v.delta), near, far)
  end,
  examples = {
    { guess = 1.5, truth = 1, delta = 1, y = 0.125 },
    { guess = -2, truth = 2, delta = 1, y = 3.5 },
  },
}
