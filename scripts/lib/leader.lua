-- For rounds that are won on points.

---@param game neondrop.Game
---@return integer[][]?
local function read_teams(game)
  return game.teams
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
  -- A save carries this file, and the first release, which has no `game.teams`, must still run it.
  local has_field, teams = pcall(read_teams, game)
  teams = has_field and teams or nil
  local best, most, tied = 1, nil, false
  for index = 1, teams and #teams or game.players do
    local score = teams and total(game, teams[index]) or game:score(index)
    if not most or score >= most then
      best, most, tied = teams and teams[index][1] or index, score, score == most
    end
  end
  return not tied and most >= (least or most) and best or nil
end
