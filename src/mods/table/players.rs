//! Reads who plays: `players` and `teams`.

use super::field::{Field, FieldResult};
use super::mod_table::ModTable;
use crate::mods::values;
use crate::rules::{MAX_PLAYERS, Player, Teams};
use mlua::Value;

/// One field for each player, which is nil where the mod only gives a count.
pub fn entries(table: &ModTable) -> FieldResult<Vec<Field>> {
    let players = table.get("players")?;
    if players.value.is_table() {
        return players.list("players", 1..=MAX_PLAYERS.into());
    }
    let count = players.whole(1..=MAX_PLAYERS.into()).map_err(|_| {
        players.must_be(&format!("a count from 1 to {MAX_PLAYERS}, or a list of players"))
    })?;
    Ok(vec![players.holding(Value::Nil); count as usize])
}

pub fn read_teams(table: &ModTable, players: u8) -> FieldResult<Teams> {
    let field = table.get("teams")?;
    if field.value.is_nil() {
        return Ok(Teams::each_alone(players));
    }
    let mut teams: Vec<Vec<Player>> = Vec::new();
    for team in field.list("teams", 1..=MAX_PLAYERS.into())? {
        let mut members = Vec::new();
        for member in team.list("players' numbers", 1..=MAX_PLAYERS.into())? {
            let player =
                values::as_whole(&member.value).and_then(|it| Player::numbered(it, players));
            let wanted =
                format!("a player from 1 to {players}, which is how many `players` there are");
            let player = player.ok_or_else(|| member.must_be(&wanted))?;
            let number = player.number();
            if let Some(earlier) = teams.iter().position(|team| team.contains(&player)) {
                return Err(member.mistake(format_args!(
                    "is player {number}, who is already in team {}; a player cannot be in two teams",
                    earlier + 1
                )));
            }
            if members.contains(&player) {
                return Err(team.mistake(format_args!("lists player {number} twice")));
            }
            members.push(player);
        }
        teams.push(members);
    }
    match Player::all(players).find(|player| !teams.iter().any(|team| team.contains(player))) {
        Some(player) => Err(field.mistake(format_args!(
            "leaves out player {}; each player must be in exactly one team",
            player.number()
        ))),
        None => Ok(Teams::declared(teams)),
    }
}
