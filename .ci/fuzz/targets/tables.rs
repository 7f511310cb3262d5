//! Mod tables that are valid Lua and nearly valid mods, with layouts, pieces and skins.
#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use neondrop_fuzz::{exercise, one_file};

/// `<name>` stands for one of that name's alternatives, and `*` repeats it up to eight times.
const GRAMMAR: &[(&str, &str)] = &[
    ("mod", "return { <*key> }"),
    (
        "key",
        "columns = <number>,|rows = <number>,|win_length = <number>,|win_length = false,|\
         wrap = true,|players = <number>,|players = { <*player> },|layout = { <*row> },|\
         pieces = { <piece> <*piece> },|actions = { <*action> },|deal = 'bag',|deal = 'random',|\
         preview = <number>,|descent = <number>,|gravity = <number>,|repetition = <number>,|\
         name = <text>,|description = <text>,|theme = { ground = <color>, text = <color> },|\
         on_move = <hook>,|on_start = <hook>,|on_lines = <hook>,|on_stuck = <hook>,|api = <number>,|\
         kinds = { <kinds> <*kind> },|kinds = { <kinds> }, deal = 'bag', pieces = { <slotted> },|\
         connect = { <*link> },|teams = { { 1 }, { 2 } },|teams = { <*team> },|hidden_rows = <number>,|\
         options = { <*option> },|configure = function(options) return { <*setting> } end,|\
         hud = { <*readout> },|author = <text>,|hold = true, deal = 'bag', preview = 1,|\
         lock = { delay = <number>, resets = <number> },|pieces = require('srs'), descent = 50,",
    ),
    ("kinds", "{ name = 'r', mark = 'r' }, { name = 'g', mark = 'g', <*nature> },"),
    ("kind", "{ name = 'k<digit>', <*nature> },|<odd>,"),
    (
        "nature",
        "mark = '<mark>',|text = <text>,|fixed = true,|matches = true,|matches = false,|\
         matches = 'r',|skin = <skin>,",
    ),
    ("slotted", "{ name = 'p', kinds = { 'r', 'g' }, rotations = { { '12' }, <*rotation> }, <*trait> },"),
    ("link", "by = 'kind',|by = 'team',|shape = 'group',|steps = { <*shift> },"),
    ("shift", "{ <digit>, -<digit> },|{ -<digit>, <number> },|{ 0, 1 },|<odd>,"),
    ("team", "{ <digit> },|{ <digit>, <number> },|<odd>,"),
    ("option", "{ name = 'o<digit>', choices = { <number>, <text> } },|{ name = 'o', choices = { <odd> }, default = <odd> },"),
    ("setting", "columns = options.o1,|rows = <number>,|wrap = options.o2,|options = {},"),
    ("readout", "goal = <text>,|timer = true,|score = true,|counters = { { var = 'a', label = <text> } },",
    ),
    ("player", "{ name = <text> },|{ color = <color>, skin = <skin> },|<odd>,"),
    (
        "piece",
        "{ name = 'p<digit><digit>', <*trait> },|{ name = 'q<digit>', rotations = { <*rotation> } },",
    ),
    ("action", "{ name = 'a<digit>', aim = 'none', <*trait> },|{ name = 'b<digit>', <*trait> },"),
    ("trait", "stock = <number>,|skin = <skin>,|label = <text>,|play = <hook>,|color = <color>,|\
         aim = 'cell',|aim = 'row',|spin = true,|kicks = { ['<digit>\\62<digit>'] = { <*shift> } },"),
    (
        "rotation",
        "{ <*row> },|{ '#<mark><mark>', '<mark><mark><mark>' },|{ <four><four><four><four> },",
    ),
    ("four", "0,0,0,0,|0,1,1,0,|<number>,0,0,<number>,"),
    ("row", "'<*mark>',|'<mark><mark><mark><mark><mark><mark><mark>',|<odd>,"),
    ("mark", ".|#|1|2|7|é|r|g"),
    ("skin", "{ { <figure> <*style> }, { <figure> } }|{ { <figure> <*style> } }|'robot'|<odd>"),
    ("figure", "path = <path>,|pixels = { <*row> },|frames = { <path>, { <*row> } },"),
    (
        "style",
        "width = <number>,|follow = <number>,|period = <number>,|fill = true,|color = <color>,",
    ),
    ("path", "'M<point> <*step>'"),
    (
        "step",
        "L<point>|m<point>|Z|h<place>|Q<point><point>|c<point><point><point>|T<point>|\
         A<point><place>1 0 <point>|a<point><place>0 1 <point>",
    ),
    ("point", "<place><place>"),
    (
        "place",
        "<digit><digit> |0 |-<digit><digit><digit> |1e-<digit><digit> |999.9 |1e<digit><digit> ",
    ),
    ("hook", "function(game, move) <*call> end"),
    (
        "call",
        "game:set(<number>, <number>, <digit>) |game:remove(<number>, <number>) |game:collapse() |\
         game:remove_row(<number>) |game:drop({ column = <number>, row = <number> }) |\
         game:lines_if({ column = <number>, rotation = <number> }) |game:add_score(1, <number>) |\
         game:say(<text>) |game:set_next(<number>) |game:set_descent(<number>) |game:random(<number>) |\
         game:finish(1, { { cells = { <*cell> } } }) |game:set_var(<text>, <odd>) |\
         game:slide(function(row, column) return row + <number>, column - <number> end) |\
         game:slide(function(row, column) return column, row end) |game:set(1, <digit>, 0, 'g') |\
         game:drop({ name = 'p:<mark><mark>', column = 1, row = 1 }) |game:stock(1, game.piece) ",
    ),
    ("cell", "{ row = <number>, column = <number> },"),
    (
        "text",
        "'a'|''|{ fr = 'é' }|('W'):rep(<digit><digit>)|'\\u{<digit><digit><digit><digit>}'|<odd>",
    ),
    ("color", "'#<digit><digit><digit>'|<odd>"),
    ("number", "1|2|<digit>|<digit><digit>|64|0.<digit>|<odd>"),
    ("digit", "1|2|3|4|5|6|7|8|9|0"),
    ("odd", "nil|-1|0/0|1/0|math.maxinteger|math.mininteger|{}|{ {} }|'\\xff\\0'|true|print|_G"),
];

fn expand(name: &str, choices: &mut Unstructured, out: &mut String) -> Result<()> {
    if let Some(name) = name.strip_prefix('*') {
        return (0..choices.int_in_range(0..=8)?).try_for_each(|_| expand(name, choices, out));
    }
    let (_, rule) = GRAMMAR.iter().find(|(known, _)| *known == name).unwrap();
    let alternatives: Vec<_> = rule.split('|').collect();
    for (index, part) in choices.choose(&alternatives)?.split(['<', '>']).enumerate() {
        if index % 2 == 0 { *out += part } else { expand(part, choices, out)? }
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut text = String::new();
    if expand("mod", &mut Unstructured::new(bytes), &mut text).is_ok() {
        exercise(one_file(text), Default::default());
    }
});
