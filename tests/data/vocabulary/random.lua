-- Random expressions that use each word of the vocabulary in each type that it takes. The harness
-- compares their vector code with their scalar code.
local SEED = 1 -- another gives other expressions, and an even one turns on the shortcuts
local EXPRESSIONS_A_CASE = 6
local TYPES = { s8, u8, f16, s16, u16, f32, s32, u32, f64 }
local FIXED_ROUNDINGS = { "half_up", "half_even", "truncate", "odd" }

local state, inputs, turn

local function pick(list)
  state = state * 6364136223846793005 + 1442695040888963407
  return list[(state >> 33) % #list + 1]
end

local function number(type)
  if type.kind == "float" then return pick { 0, -0.0, 1, -1, 0.5, -2.5, 0.1, 1000, 1e-6, math.huge } end
  return pick { 1, 3, 100, type.max - 1, type.max // 2, type.kind == "int" and -7 or 7 }
end

local words = {} -- by the type that they give; each takes a function that makes operands

local function operand_maker(depth)
  return function(type, may_be_constant)
    local buffer, form =
      inputs[type.name], pick { "vector", "vector", "scalar", "constant", "deeper", "deeper" }
    if form == "deeper" and depth > 0 then return pick(words[type])(operand_maker(depth - 1)) end
    if form == "constant" and may_be_constant then return constant(number(type), type) end
    turn = (turn + 1) % 4 -- compilers warn of a value that is compared with itself
    return buffer[form == "scalar" and turn or inputs.element + turn]
  end
end

local function add_words(type)
  local list = {}
  local function add(word) list[#list + 1] = word end
  local function unary(...)
    for _, apply in ipairs { ... } do
      add(function(operand) return apply(operand(type)) end)
    end
  end
  local function binary(...)
    for _, apply in ipairs { ... } do
      add(function(operand)
        local a, b = operand(type), operand(type, true)
        if pick { true, false } then return apply(a, b) end
        return apply(b, a)
      end)
    end
  end
  local function condition(operand, compare)
    local compared = pick { type, pick(TYPES) }
    return (compare or pick { lt, le, gt, ge, eq, ne })(operand(compared), operand(compared, true))
  end

  binary(min, max, at_least, at_most)
  binary(function(a, b) return a + b end, function(a, b) return a - b end, function(a, b) return a * b end)
  add(function(operand) return branch(condition(operand), operand(type), operand(type, true)) end)
  add(function(operand) return clamp(operand(type), operand(type, true), operand(type, true)) end)
  for _, compare in ipairs { lt, le, gt, ge, eq, ne } do
    add(
      function(operand)
        return where(condition(operand, compare), operand(type, true), operand(type, true))
      end
    )
  end
  for _, join in ipairs { both, either } do
    add(
      function(operand)
        return where(join(condition(operand), condition(operand)), operand(type), operand(type, true))
      end
    )
  end
  if type.kind ~= "uint" then unary(function(a) return -a end) end

  if type.kind == "float" then
    unary(abs, sqrt, reciprocal_estimate, function(a) return polynomial(a, { 0.5, -2, 3 }) end)
    binary(copysign, function(a, b) return a / b end)
    add(function(operand) return fma(operand(type, true), operand(type), operand(type, true)) end)
  else
    binary(multiply_high, saturating_add, saturating_subtract)
    binary(function(a, b) return a & b end, function(a, b) return a | b end, function(a, b) return a ~ b end)
    binary(
      type.kind == "uint" and quotient
        or function(a, b) return fraction_multiply(a, b, pick(FIXED_ROUNDINGS)) end
    )
    for _, shift in ipairs {
      function(a, count) return a << count end,
      function(a, count) return a >> count end,
      function(a, count) return rounding_shift(a, count, pick(FIXED_ROUNDINGS)) end,
    } do
      add(function(operand)
        local count = pick { 0, 3, type.bits - 1, type, u8 }
        return shift(operand(type), math.type(count) and count or operand(count))
      end)
    end
    for _, rounding in ipairs(type ~= u32 and { "even", "away", "zero", "down", "up" } or {}) do
      add(function(operand) return to_integer(operand(pick { f32, f32, f16 }), type, rounding) end)
    end
  end

  for _, from in ipairs(TYPES) do
    local conversions = {}
    if (type.kind == "float" or from.kind ~= "float") and not (from == f64 and type == f16) then
      conversions = { convert }
    end
    if from.bits == type.bits then table.insert(conversions, reinterpret) end
    if from.kind == "int" and type.kind ~= "float" and type.bits < from.bits then
      table.insert(conversions, saturate)
    end
    for _, change in ipairs(from ~= type and conversions or {}) do
      add(function(operand) return change(operand(from), type) end)
    end
  end
  words[type] = list
end

for _, type in ipairs(TYPES) do
  add_words(type)
end

local parts = {}
for part = 1, 8 do
  parts[part] = { "part" .. part, "some of the words" }
end
local enumerated = enumeration("random_part", "random", "Which words.", parts)

local function first_word(t) return (tonumber(t.part:sub(5)) - 1) * EXPRESSIONS_A_CASE + 1 end

kernel "random" {
  doc = "Random expressions.",
  types = TYPES,
  arguments = function(t)
    assert(#words[t.type] <= #parts * EXPRESSIONS_A_CASE, "add more parts")
    local list = { output("y", t.type), size "count", mode("part", { enumeration = enumerated }) }
    for position, type in ipairs(TYPES) do
      list[3 + position] = input(type.name, type)
    end
    return list
  end,
  valid = function(t) return words[t.type][first_word(t)] ~= nil end,
  loops = { "element < count" },
  classes = function(a) return { { name = "array", size = a.count, grows = "count" } } end,
  schedules = {
    {
      name = "flat",
      doc = "Along the arrays.",
      lanes = { "element" },
      shortcuts = SEED % 2 == 0,
      lmuls = { 2 },
    },
  },
  compute = function(a, t)
    inputs, turn, state = a, 0, SEED * 1000003 + first_word(t) * 1009 + t.type.bits + #t.type.kind
    for place = 0, EXPRESSIONS_A_CASE - 1 do
      local word = words[t.type][first_word(t) + place]
      if word then a.y[place * a.count + a.element] = word(operand_maker(1)) end
    end
  end,
}
