-- Hands a hook its `game` and `move`. Search does this millions of times, and Lua builds a small
-- table faster than Rust can from outside.

---@type fun(wrong: string, known: string[]): string?
local nearest = ...

local error, next, rawset, setmetatable, type = error, next, rawset, setmetatable, type

local FIELDS = { "columns", "rows", "players", "player", "turn", "over", "winner" }
local MOVE_KEYS = { "name", "player", "column", "rotation", "row", "cells" }

local MOVE = {
  __metatable = false,
  __index = function(_, key)
    if key == "row" or key == "cells" or key == "column" or type(key) ~= "string" then
      return nil
    end
    local guess = nearest(key, MOVE_KEYS)
    if guess then
      error("a move has no `" .. key .. "`; did you mean `" .. guess .. "`?", 0)
    end
  end,
}

---@param bits integer A byte for a cell's column and the next for its row, the first cell lowest.
---@return table[]
local function unpacked(bits)
  local cells = { { row = bits >> 8 & 255, column = bits & 255 } }
  while bits > 0xffff do
    bits = bits >> 16
    cells[#cells + 1] = { row = bits >> 8 & 255, column = bits & 255 }
  end
  return cells
end

---@param fields table The methods, and the fields that never change.
---@param names string[] Of the pieces and actions.
---@param computed string[] The fields that are worked out only when they are read.
---@param compute fun(field: string): any
---@param note_turn_read fun()
---@return table game, function with_move, function without_move, function asking
return function(fields, names, computed, compute, note_turn_read)
  -- A search must know whether the rules depend on the turn. So the turn is kept aside until it is
  -- first read, and is an ordinary field from then on.
  local turn_holder = { turn = 0 }

  local known, is_computed = { table.unpack(FIELDS) }, {}
  for index = 1, #computed do
    known[#known + 1] = computed[index]
    is_computed[computed[index]] = true
  end
  for key, value in next, fields do
    known[#known + 1] = type(value) == "function" and key or nil
  end

  setmetatable(fields, {
    __index = function(_, key)
      if key == "winner" then
        return nil
      elseif key == "turn" then
        note_turn_read()
        fields.turn = turn_holder.turn
        turn_holder = fields
        return fields.turn
      elseif is_computed[key] then
        return compute(key)
      elseif key == "column" or key == "cells" or key == "name" or key == "rotation" then
        local advice = "the move has, and comes second: function(game, move)"
        error("`game` has no `" .. key .. "`; " .. advice .. (key == "column" and ". The width is `columns`" or ""), 0)
      end
      local guess = type(key) == "string" and nearest(key, known)
      local name = type(key) == "string" and "`" .. key .. "`" or "numbered cells; use game:get(row, column)"
      error("`game` has no " .. name .. (guess and "; did you mean `" .. guess .. "`?" or ""), 0)
    end,
  })

  local game = setmetatable({}, {
    __index = fields,
    __metatable = "game",
    __newindex = function(_, key)
      local advice = key == "player" and "game:set_next picks who moves next"
        or (key == "winner" or key == "over") and "game:finish ends the round"
        or "keep state with game:set_var"
      error("`game` is read-only: " .. advice, 0)
    end,
  })

  ---@param hook function
  ---@param player integer
  ---@param turn integer
  ---@param lines? table
  local function without_move(hook, player, turn, lines)
    fields.player, turn_holder.turn = player, turn
    return hook(game, lines)
  end

  ---The hooks of one turn share their move, so that it has the cells that `play` dropped it in.
  ---@type table
  local played

  ---@param hook function
  ---@param player integer
  ---@param turn integer
  ---@param offer? integer Only for the first of those hooks.
  ---@param column? integer
  ---@param rotation integer
  ---@param row? integer
  ---@param cells? table|integer Up to four cells come packed.
  ---@param kick? integer
  local function with_move(hook, player, turn, offer, column, rotation, row, cells, kick)
    fields.player, turn_holder.turn = player, turn
    if offer then
      played = { name = names[offer], player = player, column = column, rotation = rotation }
      if row then
        played.row = row
      end
      if cells then
        played.cells = type(cells) == "table" and cells or unpacked(cells --[[@as integer]])
      end
      if kick then
        played.kick = kick
      end
      setmetatable(played, MOVE)
    end
    return hook(game, played)
  end

  ---`allow` is asked about every candidate, so it is handed the same table each time, filled afresh.
  ---@param allow function
  ---@param offer integer
  ---@return function
  local function asking(allow, offer)
    local name, spare = names[offer], nil
    local lent = { __metatable = false, __index = MOVE.__index }
    function lent.__newindex(move, key, value)
      spare = nil
      rawset(move, key, value)
    end
    return function(player, turn, column, rotation, row)
      fields.player, turn_holder.turn = player, turn
      local move = spare
      if move then
        move.name, move.player, move.rotation = name, player, rotation
        if column then
          move.column = column
        end
        if row then
          move.row = row
        end
      else
        move = { name = name, player = player, column = column, rotation = rotation }
        if row then
          move.row = row
        end
        spare = setmetatable(move, lent)
      end
      return allow(game, move)
    end
  end

  return game, with_move, without_move, asking
end
