-- For rounds that are won on points.

---@param game neondrop.Game
---@return integer[][]?
local function read_teams(game)
  return game.teams
end

-- The teams never change and are slow to read, so those of the last game are kept.
---@type neondrop.Game?, integer[][]?
local last_game, last_teams

---@param game neondrop.Game
---@return integer[][]?
local function teams_of(game)
  if not rawequal(game, last_game) then
    -- A save carries this file, and the first release, which has no `game.teams`, must still run it.
    local has_field, teams = pcall(read_teams, game)
    last_game = game
    last_teams = has_field and teams or nil
  end
  return last_teams
end

---@param game neondrop.Game
---@param team integer[]
---@return integer
local function total(game, team)
  local points = 0
  for _, player in ipairs(team) do
    points = points + game:score(player)
  end
  return points
end

---With teams, it adds up each team's points, and gives the leading team's first member.
---@param game neondrop.Game
---@param least? integer
---@return integer? player Who has the most points, unless it is a tie or fewer than `least`.
return function(game, least)
  local teams = teams_of(game)
  local best, most, tied = 1, nil, false
  for index = 1, teams and #teams or game.players do
    local score = teams and total(game, teams[index]) or game:score(index)
    if not most or score >= most then
      best, most, tied = teams and teams[index][1] or index, score, score == most
    end
  end
  return not tied and most >= (least or most) and best or nil
end
