-- A kernel with loops of its own, and a fold.
kernel "dot" {
  doc = "Multiplies two arrays element by element, and adds up the products.",
  formula = "*y = x[0] * w[0] + x[1] * w[1] + ...",
  notes = "Adds in s32, which wraps.",
  types = { s8, s16 },
  arguments = function(t)
    return { output("y", s32), input("x", t.type), input("w", t.type), size "count" }
  end,
  loops = { "element < count" },
  classes = function(a) return { { name = "array", size = a.count, grows = "count" } } end,
  schedules = streaming { name = "flat", doc = "Along the arrays.", lanes = { "element" } },
  compute = function(a)
    local product = convert(a.x[a.element], s32) * convert(a.w[a.element], s32)
    a.y[0] = sum_over({ a.element }, product)
  end,
  examples = { { x = -128, w = 3, y = -384 } },
}
