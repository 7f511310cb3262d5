-- The sandbox's Lua. Each turn runs one of these probes, and its results go into the scores.
local trace = require("lib.trace")

-- A global may be set while loading, and an undefined one may be asked about.
LIMIT = 3
local asked = { OPTION or "none", not FLAG, MISSING == nil, type(ABSENT), _G.UNSET == nil }
if MAYBE then
  asked = {}
end
local random_while_loading = pcall(math.random, 6)
local squares = {}

local function mixed()
  return { "a", "b", [10] = 1, [-1] = 2, [2.5] = 3, z = 4, Z = 5, ["é"] = 6, ab = 7, [true] = 8, [false] = 9, [""] = 0 }
end

local probes = {
  function()
    return LIMIT, random_while_loading, _VERSION, table.unpack(asked)
  end,
  function()
    local keys = {}
    for key, value in pairs(mixed()) do
      keys[#keys + 1] = tostring(key) .. "=" .. value
    end
    return table.concat(keys, " ")
  end,
  function()
    local keys, all = {}, mixed()
    all[keys] = 1
    for key in next, all do
      keys[#keys + 1] = tostring(key)
      all[key] = nil
    end
    return table.concat(keys, " "), next(all), next(mixed(), "Z")
  end,
  function(game)
    local items, order = {}, {}
    for index = 1, 40 do
      items[index] = { index = index, rank = game:random(4) }
    end
    table.sort(items, function(a, b)
      return a.rank > b.rank
    end)
    for index, item in ipairs(items) do
      order[index] = item.index
    end
    local words = { "b", "B", "é", "a", "10", "9" }
    table.sort(words)
    return table.concat(order, ","), table.concat(words)
  end,
  function()
    return tostring({}), tostring(print), string.format("%s %s", {}, type), tostring(nil), tostring(1e15), 2 ^ 53, 7 // 2
  end,
  function()
    local assigned = pcall(function()
      LIMIT = 4
    end)
    local read = pcall(function()
      return UNDEFINED + 1
    end)
    return assigned, read, LIMIT
  end,
  function(game)
    local function fails(method, ...)
      return not pcall(method, game, ...)
    end
    local written = pcall(function()
      game.turn = 1
    end)
    return written, fails(game.set, 0, 1, 1), fails(game.set_next, 3), fails(game.drop, { column = 99 })
  end,
  function()
    local _, thrown = pcall(error, { code = 7 })
    local _, plain = pcall(error, "plain", 0)
    local ok, handled = xpcall(error, string.upper, "quiet", 0)
    return thrown.code, plain, ok, handled, select(2, pcall(assert, false, "why")), assert(1, 2), select(-1, 1, 2, 3)
  end,
  function()
    local class = {}
    class.__index = function(_, key)
      return key .. "?"
    end
    class.__newindex = function(owner, key, value)
      rawset(owner, key, value * 2)
    end
    class.__pairs = function()
      return ipairs({ "only" })
    end
    for index, name in ipairs({ "add", "call", "concat", "len", "lt", "unm", "tostring" }) do
      class["__" .. name] = function()
        return name .. index
      end
    end
    local a, b = setmetatable({}, class), setmetatable({}, class)
    local alike = { __eq = type }
    a.n = 4
    local step, state, start = pairs(a)
    return a.x, rawget(a, "x"), a.n, a + 1, a(), a .. "", a == b, rawequal(a, b), #a, rawlen(a), a < b, -a,
      setmetatable({}, alike) == setmetatable({}, alike), tostring(a), getmetatable(a) == class, step(state, start)
  end,
  function()
    local found = {}
    for key, value in ("a=1, b=22"):gmatch("(%w+)=(%d+)") do
      found[#found + 1] = key:upper() .. value:reverse()
    end
    return table.concat(found), ("%5.2f|%-4d|%q|%x"):format(1.5, 7, "a\n", 255), ("ab"):rep(3, "-"),
      ("Hello"):lower():sub(2, -2), ("a.b"):find(".", 1, true), ("key: 1"):match("^(%a+):"), string.char(65, 66),
      ("abc"):len(), string.packsize("<i4"), string.unpack("<i2", string.pack("<i2", -2)), ("a b"):gsub("%s", "_")
  end,
  function()
    local list = table.pack(1, 2, 3)
    table.insert(list, 4)
    table.insert(list, 1, 0)
    local last, first = table.remove(list), table.remove(list, 1)
    return list.n, last, first, table.concat(table.move(list, 1, 3, 2), ",", 2, 4), table.unpack(list, 2, 3)
  end,
  function()
    return math.floor(-2.5), math.ceil(2.5), math.abs(-3), math.max(1, 2.5), math.min(3, 2), math.sqrt(16),
      math.fmod(-7, 3), math.tointeger(3.0), math.ult(1, -1), math.huge, math.pi, math.sin(0), math.cos(0), math.tan(0),
      math.asin(0), math.acos(1), math.atan(0, 1), math.exp(0), math.log(8, 2), math.deg(0), math.rad(0),
      tonumber("0x10"), tonumber("z", 36), tonumber("1e2"), tonumber("no"), "10" + 1, 5 & 3 | 8 ~ 1, math.modf(3.5)
  end,
  function()
    local codes = {}
    for at, code in utf8.codes("aé€") do
      codes[#codes + 1] = at .. ":" .. code
    end
    return table.concat(codes), utf8.char(233, 8364), utf8.len("aé€"), utf8.offset("aé€", 3), utf8.codepoint("é"),
      utf8.charpattern
  end,
  function(game)
    -- A cache that changes no result is allowed.
    squares[game.turn] = squares[game.turn] or game.turn * game.turn
    local total <const> = squares[game.turn]
    return total
  end,
}

return {
  columns = 2,
  rows = #probes // 2,
  win_length = false,
  on_move = function(game)
    trace.values(game, probes[game.turn](game))
  end,
}
