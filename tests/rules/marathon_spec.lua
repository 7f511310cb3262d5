local steering = require("helpers.steering")
local repeated = steering.repeated

local function well(rows)
  return repeated(".#########", rows, "#########.")
end

local T_SPIN_DOUBLE = { "####......", "###...####", "####.#####" }
local T_SPIN_TRIPLE = { "###.......", "##........", "##.#######", "##..######", "##.#######" }

-- Each is a name, a layout, a piece, its move, its points, its points back to back, and what is announced.
local CLEARS = {
  { "no row", {}, "I", "1r2", 0, 0 },
  { "one row", well(1), "I", "1r2", 100, 100 },
  { "two rows", well(2), "I", "1r2", 300, 300 },
  { "three rows", well(3), "I", "1r2", 500, 500 },
  { "four rows", well(4), "I", "1r2", 800, 1200, "Quad" },
  { "a mini with no row", { ".########." }, "T", "1r2@22k2", 100, 100, "Mini T-spin" },
  { "a mini with one row", { ".#########" }, "T", "1r2@22k2", 200, 300, "Mini T-spin single" },
  {
    "a mini with two rows",
    { "###.......", "#.........", "##........", "##..######", "##.#######" },
    "T", "3r2@22k4", 400, 600, "Mini T-spin double",
  },
  {
    "a mini that the fifth kick makes full",
    { "####......", "#.........", "##........", "##..######", "##.#######" },
    "T", "3r2@22k5", 1200, 1800, "T-spin double",
  },
  { "a T-spin with no row", { "####......", "###...###.", "####.####." }, "T", "4r3@23k1", 400, 400, "T-spin" },
  { "a T-spin single", { "####......", "###...###.", "####.#####" }, "T", "4r3@23k1", 800, 1200, "T-spin single" },
  { "a T-spin double", T_SPIN_DOUBLE, "T", "4r3@23k1", 1200, 1800, "T-spin double" },
  { "a T-spin triple", T_SPIN_TRIPLE, "T", "3r2@22k5", 1600, 2400, "T-spin triple" },
  { "a T dropped between three corners", { ".#########" }, "T", "1r2", 100, 100 },
  { "a T turned between two corners", { "###.######" }, "T", "4r2@22k1", 100, 100 },
}

local function marathon(layout, deal, level)
  return neondrop.game("marathon", { layout = layout, deal = deal, options = { level = level or 1 } })
end

---Puts four rows above a layout of up to five, which an I in column 10 clears. The cell that it lands on stays.
local function under_four_rows(layout)
  local rows = repeated("#########.", 4, ".........#", table.unpack(repeated("..........", 5 - #layout)))
  return table.move(layout, 1, #layout, #rows + 1, rows)
end

local function points_of(game, move)
  local before = game:score(1)
  return game:play(move):score(1) - before
end

---Five Os side by side clear two rows.
local function clear_pairs_of_rows(game, count)
  return game:play(("1 3 5 7 9 "):rep(count))
end

describe("marathon", function()
  it("has ten columns, twenty rows in the frame, five previews and hold", function()
    local game = neondrop.game("marathon")
    assert.same({ 10, 20, 5, 1 }, { game.columns, game.rows - game.hidden_rows, #game.upcoming, game.players })
    assert.is_true(steering.is_legal(game, "hold"))
  end)

  it("deals each of the seven pieces once in every seven", function()
    local game = neondrop.game("marathon", { seed = 5 })
    for _ = 1, 2 do
      local bag = {}
      for index = 1, 7 do
        bag[index] = game.piece
        game:play(({ 1, 4, 7 })[index % 3 + 1])
      end
      table.sort(bag)
      assert.equal("IJLOSTZ", table.concat(bag))
    end
  end)

  describe("scores", function()
    for _, case in ipairs(CLEARS) do
      local name, layout, piece, move, points, back_to_back, said = table.unpack(case, 1, 7)

      it(name .. ", times the level", function()
        local game = marathon(layout, { piece }):play(move)
        assert.same({ points, said }, { game:score(1), game.said })
        assert.equal(7 * points, marathon(layout, { piece }, 7):play(move):score(1))
      end)

      it(name .. " after four rows", function()
        -- The O comes between them so that there is no combo.
        local game = marathon(under_four_rows(layout), { "I", "O", piece }):play("10r2 9")
        assert.equal(800, game:score(1))
        assert.equal(back_to_back, points_of(game, move))
        assert.equal(back_to_back > points, (game.said or ""):find("Back-to-back", 1, true) ~= nil)
      end)
    end

    it("four rows back to back after a T-spin that cleared a row", function()
      local layout = { "####......", "###...####", "####.#####", table.unpack(repeated("#########.", 4)) }
      local game = marathon(layout, { "T", "O", "I" }):play("4r3@19k1 1")
      assert.equal(1200, points_of(game, "10r2"))
    end)

    it("four rows plainly after a T-spin that cleared nothing", function()
      local layout = { "####......", "###...###.", "####.####.", table.unpack(repeated("#########.", 4)) }
      local game = marathon(layout, { "T", "I" }):play("4r3@19k1")
      assert.equal(800, points_of(game, "10r2"))
    end)

    it("no back-to-back once a plain clear has come between", function()
      local layout = repeated(".#########", 4, "#.########", table.unpack(well(4)))
      local game = marathon(layout, { "I", "O", "I", "O", "I" })
      assert.equal(800, points_of(game, "1r2 9"))
      assert.equal(100, points_of(game, "2r2 9"))
      assert.equal(800, points_of(game, "1r2"))
    end)

    it("50 more for each clear of a combo, until a piece clears nothing", function()
      local game = marathon(repeated("..########", 8, "#########."), repeated("O", 5), 2)
      assert.equal(2 * 300, points_of(game, "1"))
      assert.equal(2 * 350, points_of(game, "1"))
      assert.equal(2 * 400, points_of(game, "1"))
      assert.matches("Combo", game.said)
      assert.equal(0, points_of(game, "9"))
      assert.equal(2 * 300, points_of(game, "1"))
    end)

    for rows, case in ipairs({
      { { "....######" }, "I", "1", 100 + 800 },
      { repeated("..########", 2), "O", "1", 300 + 1200 },
      { { "..########", ".#########", ".#########" }, "J", "1r2", 500 + 1800 },
      { repeated(".#########", 4), "I", "1r2", 800 + 2000 },
    }) do
      it("a perfect clear of " .. rows, function()
        local game = marathon(case[1], { case[2] }, 3):play(case[3])
        assert.board({}, game)
        assert.equal(3 * case[4], game:score(1))
        assert.matches("Perfect clear", game.said)
      end)
    end
  end)

  describe("levels", function()
    it("have the published gravity", function()
      local published = { 1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11.4, 7.1, 4.3, 2.5, 1.5, 0.83 }
      published[20] = published[19]
      for level, ms in ipairs(published) do
        -- The tolerance is half of the last digit that the table gives.
        local tolerance = level <= 13 and 0.5 or level <= 18 and 0.05 or 0.005
        local game = marathon({}, {}, level)
        assert.equal(level, game:var("level"))
        assert.near(ms, game.descent, tolerance)
      end
    end)

    it("go up after ten rows, from the one chosen", function()
      local game = clear_pairs_of_rows(marathon({}, repeated("O", 25), 5), 4)
      assert.same({ 8, 5 }, { game:var("rows"), game:var("level") })
      clear_pairs_of_rows(game, 1)
      assert.same({ 10, 6 }, { game:var("rows"), game:var("level") })
      assert.near(262, game.descent, 0.5)
    end)

    it("bring a piece down twenty rows in one frame at the fastest", function()
      local match = steering.started("marathon", { deal = { "I" }, options = { level = 19 } })
      assert.equal(24, match:frame(16.7).row)
    end)
  end)

  describe("ends", function()
    it("in a win at 150 rows", function()
      local game = clear_pairs_of_rows(marathon({}, repeated("O", 375)), 74)
      assert.same({ false, 15 }, { game.over, game:var("level") })
      clear_pairs_of_rows(game, 1)
      assert.same({ true, 1 }, { game.over, game.winner })
      -- Each of the 15 levels has had five perfect doubles.
      assert.equal(5 * (300 + 1200) * (15 * 16 // 2), game:score(1))
    end)

    it("in a loss when a piece locks wholly above the frame", function()
      assert.is_false(marathon(repeated("#.........", 19), { "O" }):play("1").over)
      local game = marathon(repeated("#.........", 20), { "O" }):play("1")
      assert.same({ true }, { game.over, game.winner })
    end)

    it("in a loss when a piece has no room to appear", function()
      local game = marathon(repeated("....#.....", 19), { "O", "T" }):play("5")
      assert.same({ true }, { game.over, game.winner })
    end)
  end)

  describe("by the keys", function()
    local function steered(layout, deal, keys)
      return steering.press(steering.started("marathon", { layout = layout, deal = deal }), keys)
    end

    it("makes a T-spin double", function()
      local match = steering.let_go(steered(T_SPIN_DOUBLE, { "T" }, "x floor x"))
      assert.board({ "####......" }, match)
      assert.equal(1200, match.game:score(1))
    end)

    it("makes a T-spin triple by the fifth kick", function()
      local match = steered(T_SPIN_TRIPLE, { "T" }, "floor left x")
      assert.same({ 22, 3, 2 }, steering.pose(match))
      assert.board({ "###.......", "##........" }, steering.let_go(match))
      assert.equal(1600, match.game:score(1))
    end)

    it("makes a mini, which counts when the piece locks by itself", function()
      local match = steered({ ".#########" }, { "T" }, "left left left floor x"):wait(1500)
      assert.board({ "1.........", "11........" }, match)
      assert.equal(200, match.game:score(1))
    end)

    it("kicks an I off either wall", function()
      assert.same({ 3, 1, 2 }, steering.pose(steered({}, { "I" }, "x left left left left left")))
      assert.same({ 5, 1, 3 }, steering.pose(steered({}, { "I" }, "x left left left left left x")))
      assert.same({ 4, 7, 1 }, steering.pose(steered({}, { "I" }, "x right right right right z")))
    end)

    it("locks a resting piece after 500 ms", function()
      local match = steered({}, { "O" }, "floor")
      assert.board({}, match:wait(490))
      assert.board({ "....11....", "....11...." }, match:wait(50))
    end)

    it("starts that delay again 15 times, and not a 16th", function()
      local match = steered({}, { "O" }, "floor")
      for reset = 1, 16 do
        match:wait(400):press(reset % 2 == 1 and "left" or "right")
      end
      assert.board({}, match:wait(90))
      assert.board({ "....11....", "....11...." }, match:wait(50))
    end)

    it("holds at the top of the stack if the other piece has room", function()
      local match = steered(repeated("......#...", 21), { "T", "O" }, "c")
      assert.same({ "T", "O" }, { match.game.held, match.selected })
      assert.same({ 3, 5, 1 }, steering.pose(match))
    end)

    it("does not hold there if the other piece has none", function()
      local match = steered(repeated("......#...", 21), { "T", "I" }, "c")
      assert.same({ "playing", "T" }, { match.state, match.selected, match.game.held })
    end)

    for _, mod in ipairs({ "marathon", "sprint" }) do
      it("has the next piece of " .. mod .. " in hand within two frames of a hard drop", function()
        local match = steering.started(mod, { deal = { "I", "T" } })
        match:press("space"):frame(steering.FRAME):frame(steering.FRAME)
        assert.same({ "playing", "T", 3 }, { match.state, match.selected, match:press("left").column })
        assert.board({ "...1111..." }, match)
      end)
    end
  end)
end)
