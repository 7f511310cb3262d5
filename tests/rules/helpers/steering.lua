-- Ways to steer a piece in a match.
-- luacheck: read globals neondrop

local steering = {}

steering.FRAME = 1000 / 60

---A match whose first piece is in hand.
function steering.started(mod, options)
  return neondrop.match(mod, options):press("up")
end

---Presses keys that are written apart by spaces. `floor` stands for enough Downs to bring the piece to rest.
function steering.press(match, keys)
  for key in keys:gmatch("%S+") do
    for _ = 1, key == "floor" and match.game.rows or 1 do
      match:press(key == "floor" and "down" or key)
    end
  end
  return match
end

---Lets the piece go, and waits until its move has been shown.
function steering.let_go(match)
  match:press("space")
  while match.state == "dropping" do
    match:frame(steering.FRAME)
  end
  return match
end

---The row, the column and the rotation of the piece in hand.
function steering.pose(match)
  return { match.row, match.column, match.rotation }
end

function steering.is_legal(game, move)
  for _, legal in ipairs(game:legal()) do
    if legal == move then
      return true
    end
  end
  return false
end

---A list that has the value so many times, and then any further values.
function steering.repeated(value, count, ...)
  local list = {}
  for index = 1, count do
    list[index] = value
  end
  return table.move({ ... }, 1, select("#", ...), count + 1, list)
end

return steering
