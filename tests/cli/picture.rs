//! What `show --png` draws.

use crate::home::Home;

/// The red, green and blue of each pixel.
fn picture(home: &Home, args: &[&str]) -> Vec<[u8; 3]> {
    home.run(&[&["show", "--png", "a.png"], args].concat()).ok();
    let file = std::io::Cursor::new(std::fs::read(home.path().join("a.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

#[test]
fn a_position_has_one_picture_in_each_language() {
    let home = Home::new();
    let shown =
        |moves, lang| picture(&home, &["--moves", moves, "--lang", lang, "--size", "400x300"]);
    let english = shown("4453", "en");
    assert!(english == shown("4453", "en"));
    assert!(english != shown("4453", "fr") && english != shown("4452", "en"));
}

#[test]
fn a_mods_own_theme_and_skin_are_drawn_once_for_each_disc() {
    let home = Home::with_mod(
        r##"local block = { { pixels = { "#" }, color = "#0f0" } }
        return { theme = { ground = "#300" }, players = { { skin = block }, {} } }"##,
    );
    let green = |moves| {
        let pixels = picture(&home, &["my.lua", "--moves", moves, "--size", "640x400"]);
        let [red, _, blue] = pixels[0];
        assert!(red > 20 && blue < 10, "{:?}", pixels[0]);
        pixels.iter().filter(|[red, green, _]| *green > 240 && *red < 120).count() as f32
    };
    let [one, two, three] = ["17", "1717", "171717"].map(green);
    assert!(two - one > 500.0, "{one} {two}");
    assert!(((three - two) / (two - one) - 1.0).abs() < 0.05, "{one} {two} {three}");
}

#[test]
fn the_largest_board_is_drawn_from_one_pixel_to_4k() {
    let home = Home::with_mod("return { columns = 64, rows = 64, players = 6 }");
    for (size, pixels) in [("1x1", 1), ("3840x2160", 3840 * 2160)] {
        let args = ["my.lua", "--moves", "1 2 3 64 64 64", "--size", size];
        assert_eq!(picture(&home, &args).len(), pixels);
    }
}

#[test]
fn the_strokes_of_a_line_with_thousands_of_bends_are_cut_short() {
    let picture = |cells: u32| {
        let home = Home::with_mod(&format!(
            "return {{ on_move = function(game)
              local cells = {{}}
              for i = 1, {cells} do cells[i] = {{ row = i % 6 + 1, column = i * i % 7 + 1 }} end
              game:finish(1, {{ {{ cells = cells }} }})
            end }}"
        ));
        home.run(&["show", "my.lua", "--moves", "1", "--png", "a.png", "--size", "200x150"]).ok();
        std::fs::read(home.path().join("a.png")).unwrap()
    };
    assert!(picture(1000) == picture(65_536));
}
