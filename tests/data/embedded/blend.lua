-- An integer kernel, which every vector extension can run.
elementwise "blend" {
  types = { s32 },
  inputs = { "a", "b" },
  apply = function(v) return v.a + v.b * 3 end,
  examples = { { a = 1, b = 2, y = 7 } },
}
