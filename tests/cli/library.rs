//! The exported library.

use crate::home::Home;

#[test]
fn a_stuck_mod_does_not_hang_an_embedder_and_the_round_goes_on() {
    let home = Home::with_mod(
        "return { on_move = function(_, move)
           while move.column == 1 do local _ = ('a'):rep(1e7):upper() end
         end }",
    );
    let mut round = neondrop::Mod::open(home.path().join("my.lua")).unwrap().start(0).unwrap();
    assert!(round.play("21").unwrap_err().to_string().contains("my.lua:2: this takes too long"));
    std::thread::spawn(move || {
        round.play("3").unwrap();
        assert_eq!(round.board()[5], "..1....");
    })
    .join()
    .unwrap();
}
