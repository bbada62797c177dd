-- A kernel that no shipped profile knows.
elementwise "blend" {
  doc = "Mixes two matrices.",
  inputs = { "a", "b" },
  apply = function(v) return v.a * 0.25 + v.b end,
}
