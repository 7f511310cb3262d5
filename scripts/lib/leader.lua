-- For rounds that are won on points.

---@param game neondrop.Game
---@param least? integer
---@return integer? player Who has the most points, unless it is a tie or fewer than `least`.
return function(game, least)
  local best, most, tied = 1, game:score(1), false
  for player = 2, game.players do
    local score = game:score(player)
    if score >= most then
      best, most, tied = player, score, score == most
    end
  end
  return not tied and most >= (least or most) and best or nil
end
