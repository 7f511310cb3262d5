//! Lua as people write it outside mods. Where Lua 5.4 defines the result, that is what is expected.

use crate::home::Home;
use crate::sandbox::{printed, refused};

/// What `my.lua` prints, given other files beside it.
fn printed_with(files: &[(&str, &str)], code: &str) -> String {
    let home = Home::with_mod(&format!("{code}\nreturn {{}}"));
    for (path, text) in files {
        home.write(path, text);
    }
    let run = home.run(&["show", "my.lua"]);
    assert_eq!(run.status, Some(0), "{}", run.err);
    run.err.trim_end().replace(['\n', '\t'], " ")
}

/// Prints the lengths of many tables with holes, whose other keys come and go.
const HOLES: &str = "local function lengths(litter)
      local state, found = 1, {}
      local function draw(n) state = (state * 48271) % 2147483647 return state % n + 1 end
      for round = 1, 200 do
        local t, keys = {}, { 'a', 'b', 'c', {}, {}, print, function() end }
        for step = 1, 30 do
          t[draw(2) == 1 and draw(9) or keys[draw(#keys)]] = draw(3) > 1 or nil
          if litter then local _ = ('x'):rep(litter + step) end
        end
        found[round] = #t
      end
      return table.concat(found, ',')
    end";

#[test]
fn the_length_of_a_table_with_holes_depends_on_no_address_and_no_collection() {
    let code = format!("{HOLES} print(lengths(), lengths(9000), lengths(50))");
    let output = [printed(&code), printed(&code)].join(" ");
    let results: Vec<_> = output.split(' ').collect();
    assert_eq!(results, [results[0]; 6]);
    assert_eq!(printed("print(#{ 1, nil, 3 }, #table.pack(1, nil, 3), #{ n = 1, 1, 2 })"), "3 3 2");
}

#[test]
fn of_several_wrong_languages_the_same_one_is_named() {
    for text in ["{ english = 'a', french = 'b', [{}] = 1 }", "{ [{}] = 1, [print] = 2, x = 3 }"] {
        let home = Home::with_mod(&format!("return {{ name = {text} }}"));
        let named = if text.contains("print") { "not a function" } else { "not a table" };
        home.run(&["show", "my.lua"]).fails(1, &[named]);
    }
}

#[test]
fn tables_and_functions_as_keys_come_in_the_order_they_were_made() {
    let code = "local made = {} for i = 1, 40 do made[i] = i % 2 == 0 and {} or function() return i end end
        local set = { z = 'z', [true] = 'true', [math.floor] = 'floor', [math.abs] = 'abs' }
        for i = 40, 1, -1 do set[made[i]] = i end
        for _, value in pairs(set) do print(value) end
        for _, value in next, set do print(value) end
        while next(set) do local key, value = next(set) set[key] = nil print(value) end";
    let numbers: Vec<_> = (1..=40).map(|number| number.to_string()).collect();
    let walk = format!("z true abs floor {}", numbers.join(" "));
    assert_eq!(printed(code), [walk.as_str(); 3].join(" "));
}

#[test]
fn a_metamethod_counts_whenever_it_is_added() {
    let code = "local Own = {} setmetatable(Own, Own) Own.__call = function() return 'called' end
        local Top = {} local Middle = setmetatable({}, Top) Middle.__index = Middle
        local leaf = setmetatable({}, Middle) Top.__index = { deep = 'found' }
        local nosy = setmetatable({}, { __eq = function() error('compared') end })
        print(Own(), leaf.deep, rawget(rawset(nosy, 1, 2), 1), getmetatable(Own) == Own)";
    assert_eq!(printed(code), "called found 2 true");
    let strings = "getmetatable('').__mod = string.format print('%03d' % 7)";
    assert_eq!(printed(strings), "007");
}

#[test]
fn the_globals_can_have_a_metatable() {
    let code = "print(getmetatable(_G))
        local meta = {} setmetatable(_G, meta)
        meta.__index = function(_, name) return name .. '?' end
        meta.__newindex = function(owner, name, value) rawset(owner, name, value * 2) end
        TWICE = 4 print(TWICE, unheard, getmetatable(_G) == meta, (next(_G)))";
    assert_eq!(printed(code), "nil 8 unheard? true TWICE");
}

#[test]
fn a_missing_library_can_be_named_and_asked_about() {
    let named = "local yield, write, out = coroutine.yield, io.write, io.stdout local os = os
        print(type(yield), type(write), io.type(out), type(os.clock), require('debug') == debug)";
    assert_eq!(printed(named), "function function file function true");
    let asked =
        "print(os and os.time() or 'no clock', type(io), _G.debug and 1, (pcall(require, 'os')))
        if coroutine then coroutine.wrap(print) end
        local later = coroutine.wrap";
    assert_eq!(printed(asked), "no clock nil nil false");
    let portable = "local setfenv, host = setfenv, host
        print(setfenv, host, package.config:sub(1, 1), collectgarbage(), (pcall(require, 'bit')))
        print(select(2, xpcall(error, debug.traceback, 'oh')))";
    assert_eq!(printed(portable), "nil nil / 0 false oh stack traceback:");
    refused("unpack({})", "did you mean `table.unpack`?");
}

#[test]
fn load_takes_text_in_each_of_its_forms() {
    let code = "SHARED = 2
        local parts = { 'return ', 'SHARED ', '+ ...' }
        print(load(function() return table.remove(parts, 1) end)(3))
        print(load('return x, SHARED', 'name', 't', { x = 1 })())
        print(load('return +', '=sum'))
        print(pcall(load('error(\"oh\")', '@file.lua')))
        print(load(function() error('unread', 0) end))";
    assert_eq!(
        printed(code),
        "5 1 nil nil sum:1: unexpected symbol near '+' false file.lua:1: oh nil unread"
    );
    let home = Home::with_mod("return { on_move = function() load('COUNT = 1')() end }");
    home.run(&["show", "my.lua", "--moves", "4"]).fails(1, &["cannot assign the global"]);
}

#[test]
fn a_caught_error_has_the_position_that_lua_gives_it() {
    for (code, message) in [
        (
            "string.find('a', {})",
            "my.lua:1: bad argument #2 to 'find' (string expected, got table)",
        ),
        (
            "setmetatable(1, {})",
            "my.lua:1: bad argument #1 to 'setmetatable' (table expected, got number)",
        ),
        ("table.sort({ 1, 'a' })", "attempt to compare string with number"),
        ("error('up', 2)", "up"),
        ("error('two up', 3)", "my.lua:1: two up"),
    ] {
        assert_eq!(printed(&format!("print(select(2, pcall(function() {code} end)))")), message);
    }
}

#[test]
fn require_finds_folders_and_standard_libraries_and_passes_the_name() {
    let files = [
        ("kit/init.lua", "return require(... .. '.part')"),
        ("kit/part.lua", "return (...)"),
        ("vendor/deep.lua", "return 'deep'"),
        ("utf8.lua", "return 'mine'"),
    ];
    let code = "package.path = '../?.lua;./vendor/?.lua;' .. package.path
        print(require('kit'), require('deep'), require('table') == table, require('utf8'))";
    assert_eq!(printed_with(&files, code), "kit.part deep true mine");

    let home = Home::new();
    let secret = home.write("secret.lua", "return {}");
    for template in ["../?.lua", "a/../../?.lua", &secret.display().to_string()] {
        home.write("m/my.lua", format!("package.path = {template:?} return require('secret')"));
        home.run(&["show", "m/my.lua"]).fails(1, &["there is no secret.lua"]);
    }
}

#[test]
fn require_obeys_the_package_table() {
    let files = [
        ("count.lua", "RUNS = (RUNS or 0) + 1 return RUNS"),
        ("early.lua", "package.loaded[...] = { tag = 'early' } require('late')"),
        ("late.lua", "print(require('early').tag)"),
        ("angry.lua", "error({ code = 7 })"),
    ];
    let code = "print(require('count'), require('count'), package.loaded.count)
        package.loaded.count = nil print(require('count'))
        package.loaded.count = 'fake' print(require('count'))
        package.preload.made = function(name) return { name } end
        print(require('made')[1], require('made') == require('made'))
        print(require('early').tag, select(2, pcall(require, 'angry')).code)";
    assert_eq!(printed_with(&files, code), "1 1 1 2 fake made true early early 7");
}

#[test]
fn a_spec_requires_from_its_project_and_no_further() {
    let home = Home::new();
    home.write("top.lua", "return 1");
    home.write("src/deep/init.lua", "return 2");
    home.write(
        "spec/a_spec.lua",
        "it('adds', function() assert.equal(3, require('top') + require('deep')) end)",
    );
    home.run(&["test", "spec/a_spec.lua"]).ok();
    #[cfg(unix)]
    {
        let outside = Home::with_mod("return 1");
        std::fs::remove_file(home.path().join("top.lua")).unwrap();
        std::os::unix::fs::symlink(outside.path().join("my.lua"), home.path().join("top.lua"))
            .unwrap();
        let run = home.run(&["test", "spec/a_spec.lua"]);
        assert!(run.out.contains("outside the project's folder"), "{run:?}");
    }
}

#[test]
fn garbage_does_not_count_against_the_memory_limit() {
    let fill =
        |count| format!("local t = {{}} for i = 1, {count} do t[i] = ('x'):rep(1 << 20) .. i end");
    assert_eq!(printed(&format!("{} print(#t)", fill(58))), "58");
    refused(&fill(65), "64 MiB");
}

#[test]
fn check_finds_a_typo_that_playing_hides() {
    for test in [
        "move.column == CENTR or false",
        "move.column == 9 and CENTR or false",
        "move.column > 0 and CENTR",
        "move.column ~= CENTR and game.turn > 9999",
    ] {
        let home = Home::with_mod(&format!(
            "local CENTRE = 4\nreturn {{ on_move = function(game, move)\nif {test} then end end }}"
        ));
        home.run(&["show", "my.lua", "--moves", "44"]).ok();
        home.run(&["check", "my.lua"]).fails(1, &["my.lua:3: `CENTR`", "did you mean `CENTRE`?"]);
    }
    let home = Home::with_mod("require('helper') return {}");
    home.write("helper.lua", "return function(a)\nreturn a == elsewhere or a end");
    home.run(&["check", "my.lua"]).fails(1, &["helper.lua:2: `elsewhere` is not defined"]);
    let doubtful = Home::with_mod("local CENTRE = 4 if CENTR then end return {}");
    doubtful.run(&["check", "my.lua"]).fails(0, &["`CENTR` is always nil"]);
}

#[test]
fn check_accepts_honest_questions_about_globals() {
    let home = Home::with_mod(
        "local unpack = _VERSION == 'Lua 5.1' and unpack or table.unpack
         local host, level = host, LEVEL or OTHER or 1
         _G['MADE' .. 'UP'] = 1
         if level == MADEUP or not ABSENT or nil ~= GONE or rawget(_G, 'LOST') then end
         if level and VERBOSE then end
         if engine then engine.start(level == engine or 1) end
         repeat local done = true until level == done or done
         return {}",
    );
    let run = home.run(&["check", "my.lua"]);
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
}

#[test]
fn a_long_chain_or_deep_nesting_is_parsed_safely() {
    let chain = format!("local _ = 1{}", "+1".repeat(20_000));
    let nest = format!("local _ = {}{}", "{".repeat(180), "}".repeat(180));
    refused(&format!("{chain} {nest} print(MISSING)"), "`MISSING` is not defined");
}

#[test]
fn slips_are_found_on_their_line_in_every_form_of_valid_lua() {
    for odd in [
        "; local _ = 1",
        "local _ = { 1; 2 };; (tostring)('é');",
        "local function _(a, b) ; end do ; end repeat ; until 1 if _ then ; else ; end",
        "for _ = 1, 2 do break ; print(1) end while 1 do break ::next:: end",
        "\u{c}local _ = 0x.8p1 + 3. + 2 ^ -1 // ~1\u{b}",
        "local _ = 'a\\z\n\n  b\\\n' --[==[ \\z\n]==]",
    ] {
        let line = odd.lines().count() + 1;
        for (slip, cause) in [
            ("return { columns = WIDHT }", "`WIDHT` is not defined"),
            ("return { colums = 9 }", "unknown key `colums`"),
        ] {
            let home = Home::with_mod(&format!("{odd}\n{slip}"));
            home.run(&["show", "my.lua"]).fails(1, &[&format!("my.lua:{line}: {cause}")]);
        }
    }
}

#[test]
fn a_very_long_file_can_ask_about_a_global_but_not_misspell_one() {
    let padding = format!("--{}\n", "x".repeat(300 << 10));
    let questions = "local host = host
        print(A or 1, not B, C == nil, nil ~= D, type(E), _G.F, host, os and 'os')
        if G then elseif A == nil and H then end";
    assert_eq!(printed(&format!("{padding}{questions}")), "1 true true false nil nil nil nil");
    for (slip, cause) in [
        ("return { rows = rows }", "`rows` is not defined"),
        ("local t = {} return { columns = t.WIDHT or WIDHT }", "`WIDHT` is not defined"),
        ("return { colums = 9 }", "unknown key `colums`"),
    ] {
        let home = Home::with_mod(&format!("{padding}{slip}"));
        home.run(&["show", "my.lua"]).fails(1, &[&format!("my.lua:2: {cause}")]);
    }
}

#[test]
fn raw_access_runs_no_metamethod() {
    let code = "local function fail() error('a metamethod ran') end
        local meta = { __eq = fail, __index = fail, __newindex = fail, __len = fail }
        local t, key = setmetatable({}, meta), setmetatable({}, meta)
        rawset(t, key, 1)
        print(rawget(t, key), rawget(t, t), rawequal(t, key), rawlen(t), rawequal(next(t), key))
        local shy = setmetatable({}, { __metatable = key })
        print(rawget(rawset(shy, 1, 2), 1))";
    assert_eq!(printed(code), "1 nil false 0 true 2");
}

#[test]
fn check_warns_of_games_that_never_start() {
    let home = Home::with_mod(
        "return { on_start = function(game) if game:random(9) > 1 then game:finish() end end }",
    );
    home.run(&["check", "my.lua"]).fails(0, &["most games end before the first move"]);
}
