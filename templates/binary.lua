-- Arithmetic on two matrices, element by element.

for _, operation in ipairs {
  { "add", "+", function(v) return v.a + v.b end },
  { "subtract", "-", function(v) return v.a - v.b end },
  { "multiply", "*", function(v) return v.a * v.b end },
} do
  elementwise(operation[1]) {
    doc = "Computes a " .. operation[2] .. " b for each element of two matrices, in the element type.",
    formula = "y[row][column] = a[row][column] " .. operation[2] .. " b[row][column]",
    notes = "Correctly rounded, with IEEE 754's NaN, infinity and signed zero.",
    inputs = { "a", "b" },
    broadcasts = "b",
    common = function(t) return t.type == f32 end,
    apply = operation[3],
  }
end
