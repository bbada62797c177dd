-- Each kind of fold in several types, along the lanes and across them.
local folds = {
  sum = function(over, x) return sum_over(over, x) end,
  greatest = function(over, x) return max_over(over, x) end,
  least = function(over, x) return min_over(over, x, 100) end,
  ordered = function(over, x, a)
    if x.type.kind == "float" then
      return ordered_sum_over(over, min(x, math.huge)) / convert(a.columns, x.type)
    end
    return convert(sum_over(over, convert(x, s64) * 5000000000) >> 33, x.type)
  end,
  chained = function(over, x)
    return fold(over, constant(1, x.type), function(carry) return x - carry * 3 end)
  end,
}
local kinds = {}
for name in pairs(folds) do
  kinds[#kinds + 1] = { name, name }
end

kernel "folded" {
  doc = "Folds each row.",
  types = { f16, f64, s8, u16, s32 },
  arguments = function(t)
    return {
      output("y", t.type),
      input("x", t.type),
      size "rows",
      size "columns",
      mode("kind", { enumeration = enumeration("folded_kind", "folded", "Which fold.", kinds) }),
    }
  end,
  loops = matrix_loops,
  classes = function(a) return { { name = "any", size = a.columns, grows = "columns" } } end,
  schedules = {
    { name = "along", doc = "Along each row.", lanes = { "column" }, lmuls = { 2 } },
    { name = "down", doc = "Each lane takes a row.", lanes = { "row" }, lmuls = { 1 } },
  },
  compute = function(a, t) a.y[a.row] = folds[t.kind]({ a.column }, a.x[a.row * a.columns + a.column], a) end,
}
