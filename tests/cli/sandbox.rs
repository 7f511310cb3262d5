//! What a stranger's mod cannot do, and the limits that stop a runaway one.

use crate::home::Home;

pub fn refused(code: &str, cause: &str) {
    let home = Home::with_mod(&format!("local _\n{code}\nreturn {{}}"));
    home.run(&["show", "my.lua"]).fails(1, &["my.lua", cause]);
}

fn refused_in_hook(code: &str, cause: &str) {
    let home = Home::with_mod(&format!("return {{ on_move = function(game)\n{code}\nend }}"));
    home.run(&["show", "my.lua", "--moves", "4"]).fails(1, &["my.lua:", cause]);
}

pub fn printed(code: &str) -> String {
    let run = Home::with_mod(&format!("{code}\nreturn {{}}")).run(&["show", "my.lua"]);
    assert_eq!(run.status, Some(0), "{}", run.err);
    run.err.trim_end().replace(['\n', '\t'], " ")
}

#[test]
fn the_outside_world_is_not_available() {
    for code in [
        "io.open('x')",
        "os.time()",
        "debug.getregistry()",
        "debug.sethook()",
        "require('os').execute('x')",
        "io.stdout:write('x')",
        "load('os.time()')()",
        "assert(load('return 1', 'name', 'b'))",
        "dofile('x')",
        "loadfile('x')",
        "coroutine.create(print)",
        "package.loadlib('x', 'y')",
        "string.dump(print)",
        "_ = (''):dump()",
        "math.randomseed(1)",
        "_G.io.open('x')",
        "_ENV['os'].time()",
        "string.format('%p', {})",
    ] {
        refused(code, "not available to mods");
    }
    refused("assert(load('\\27LuaT'))", "attempt to load a binary chunk");
    refused("getmetatable('').__index.dump(print)", "not available to mods");
    let home = Home::new();
    home.write("my.lua", b"\x1bLuaT\0\x19\x93\r\n\x1a\n");
    home.run(&["show", "my.lua"]).fails(1, &["my.lua", "bytecode"]);
}

#[test]
fn metamethods_of_the_collector_never_run_however_they_are_added() {
    for add in [
        "local m = { KEY = VALUE } local t = setmetatable({}, m)",
        "local m = {} local t = setmetatable({}, m) m.KEY = VALUE setmetatable(t, m)",
        "local m = { KEY = true } local t = setmetatable({}, m) rawset(m, 'KEY', VALUE)",
    ] {
        let with = |key, value| add.replace("KEY", key).replace("VALUE", value);
        let churn = "for _ = 1, 20 do local _ = ('x'):rep(1 << 20) end";
        let finalised = with("__gc", "function() print('ran') end");
        assert_eq!(printed(&format!("do {finalised} end {churn} print('done')")), "done");
        let weak = with("__mode", "'kv'");
        assert_eq!(
            printed(&format!("{weak} t[{{}}] = {{}} {churn} print(next(t))")),
            "table table"
        );
        let closed = with("__close", "function() while true do end end");
        refused(&format!("{closed} local _ <close> = t"), "`__close` is not available");
    }
    refused("getmetatable('').__close = print local _ <close> = ''", "`__close` is not available");
}

#[test]
fn classes_still_work() {
    let code = "local Base = {} Base.__index = Base
        function Base.kind() return 'base' end
        local Derived = setmetatable({}, Base) Derived.__index = Derived
        local one = setmetatable({}, Derived)
        Derived.__tostring = function() return 'late' end
        print(one.kind(), one, getmetatable(one) == Derived, getmetatable(Derived) == Base, getmetatable(Base))";
    assert_eq!(printed(code), "base late true true nil");
}

#[test]
fn an_endless_loop_is_stopped_with_its_place_whatever_guards_it() {
    for code in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(error, function() while true do end end)",
        "while true do xpcall(function() while true do end end, function() end) end",
        "local function f() return f() end f()",
        "table.sort({ 1, 2 }, function() while true do end end)",
        "for _ in function() return 1 end do end",
        "load('while true do end')()",
        "while true do load(function() while true do end end) end",
    ] {
        refused(
            code,
            "my.lua:2: this runs too long: loading is limited to 10 million instructions",
        );
        refused_in_hook(code, "my.lua:2: this runs too long: a turn is limited to 10 million");
    }
}

#[test]
fn one_budget_covers_a_whole_turn_and_the_next_turn_has_its_own() {
    let spin = |count| format!("function() for _ = 1, {count} do end return true end");
    let home = Home::with_mod(&format!("return {{ on_move = {} }}", spin(6_000_000)));
    home.run(&["show", "my.lua", "--moves", "444"]).ok();
    let both = format!("local f = {}\nreturn {{ on_move = f, on_turn_end = f }}", spin(6_000_000));
    Home::with_mod(&both).run(&["show", "my.lua", "--moves", "4"]).fails(1, &["instructions"]);
    let listing =
        format!("return {{ pieces = {{ {{ name = 'a', allow = {} }} }} }}", spin(2_000_000));
    Home::with_mod(&listing).run(&["show", "my.lua"]).fails(1, &["instructions"]);
}

#[test]
fn loops_inside_the_library_are_capped() {
    let liar = "setmetatable({}, { __len = function() return 1 << 60 end, __index = function() return '' end })";
    for code in [
        "string.rep('', 1e15)".to_owned(),
        "_ = (''):rep(1e15)".to_owned(),
        "table.move({}, 1, 1e15, 2)".to_owned(),
        "table.move({}, math.mininteger // 2 + 9, math.maxinteger // 2, 2)".to_owned(),
        format!("table.insert({liar}, 1, 0)"),
        format!("table.remove({liar}, 1)"),
        format!("table.concat({liar})"),
    ] {
        refused(&code, "is limited to");
    }
}

#[test]
fn the_watchdog_stops_what_no_instruction_count_sees() {
    let cause = "my.lua:2: this takes too long";
    std::thread::scope(|scope| {
        scope.spawn(|| refused("_ = ('a'):rep(40):find(('a*'):rep(40) .. 'b')", cause));
        refused_in_hook("local s = ('a'):rep(1e7) while true do s:upper() end", cause);
    });
}

#[test]
fn memory_is_limited_and_that_cannot_be_caught() {
    for code in [
        "local s = 'x' while true do s = s .. s end",
        "_ = ('x'):rep(65 << 20 >> 1, 'y')",
        "pcall(string.rep, 'xx', 40 << 20)",
    ] {
        refused(code, "64 MiB");
        refused_in_hook(code, "64 MiB");
    }
    assert_eq!(printed("print(#('x'):rep(16 << 20))"), "16777216");
    refused("local function f() return 1 + f() end f()", "my.lua:2: ");
    refused(&format!("_ = {}{}", "(".repeat(1000), ")".repeat(1000)), "overflow");
}

#[test]
fn source_is_limited_for_all_files_together() {
    let home = Home::with_mod(&format!("--{}\nrequire('more') return {{}}", "x".repeat(600_000)));
    home.write("more.lua", format!("--{}", "x".repeat(400_000)));
    home.run(&["show", "my.lua"]).ok();
    home.write("more.lua", format!("--{}", "x".repeat(500_000)));
    home.run(&["show", "my.lua"]).fails(1, &["my.lua:2", "1 MiB"]);
    refused(&format!("--{}", "x".repeat(1 << 20)), "1 MiB");
}

#[test]
fn variables_and_repeats_are_limited() {
    let fill = |count| format!("for i = 1, {count} do game:set_var('v' .. i, ('x'):rep(256)) end");
    let home =
        Home::with_mod(&format!("return {{ on_start = function(game) {} end }}", fill(4096)));
    home.run(&["show", "my.lua"]).ok();
    refused_in_hook(&fill(4097), "4096 variables");
    refused_in_hook("game:set_var(('x'):rep(257), 1)", "256 bytes");
    refused_in_hook("game:set_var('x', ('x'):rep(257))", "256 bytes");
    let restless = "return {\non_lines = function(game) game:remove(6, 4) game:set(6, 4, 1) end }";
    let run = Home::with_mod(restless).run(&["show", "my.lua", "--moves", "4455667"]);
    run.fails(1, &["my.lua:2", "1000 repeats"]);
}

#[test]
fn printing_is_limited() {
    let run = Home::with_mod("for _ = 1, 9999 do print(('x'):rep(999)) end return {}");
    assert!((200_000..300_000).contains(&run.run(&["show", "my.lua"]).err.len()));
}

#[test]
fn keys_come_in_sorted_order() {
    let table =
        "local t = { b = 1, a = 1, B = 1, [2] = 1, [-1.5] = 1, [10] = 1, [true] = 1, [false] = 1 }";
    for walk in ["pairs(t)", "next, t"] {
        let code =
            format!("{table} for k in {walk} do t[k] = nil t.b = nil print(k) end print(next(t))");
        assert_eq!(printed(&code), "-1.5 2 10 B a false true nil");
    }
    assert_eq!(printed(&format!("{table} print(next(t, 'B'))")), "a 1");
    assert_eq!(
        printed("local f, t = pairs({ a = 1, b = 2 }) print((f(t)), (f(t)), (f(t, 'a')))"),
        "a a b"
    );
}

#[test]
fn sorting_keeps_ties_in_order_and_no_address_shows() {
    let code = "local t = {} for i = 1, 11 do t[i] = i end
        table.sort(t, function(a, b) return a % 3 < b % 3 end) print(table.concat(t, ' '))";
    assert_eq!(printed(code), "3 6 9 1 4 7 10 2 5 8 11");
    assert_eq!(
        printed("print({}, tostring(print), ('%s %5.1f'):format({}, 2))"),
        "table function table   2.0"
    );
}

#[test]
fn a_caught_error_is_a_plain_string() {
    assert_eq!(printed("print(type(select(2, pcall(require, 'nothing'))))"), "string");
    assert_eq!(
        printed("print(xpcall(error, function(e) return e .. '!' end, 'oh', 0))"),
        "false oh!"
    );
}

#[test]
fn a_file_may_ask_whether_a_global_exists() {
    let code = "local unpack = unpack or table.unpack
        SIZE = (SIZE or 0) + 1
        if DEBUG then print('debug') end
        print(unpack({ SIZE }), not ABSENT, GONE == nil, type(LOST), _G.other, _G['another'])";
    assert_eq!(printed(code), "1 true true nil nil nil");
    refused("if tabel.concat then end", "did you mean `table`?");
}

#[test]
fn a_work_set_can_be_emptied_with_next_within_the_budget() {
    let code = "local set, last = {}, '' for i = 1, 1000 do set['k' .. i] = true end
        while next(set) do local key = next(set) assert(key > last) set[key], last = nil, key end print(last)";
    assert_eq!(printed(code), "k999");
}
