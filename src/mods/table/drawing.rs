//! Reads pictures that are written as strings: the rotations of a piece, and the pixels of a skin.

use super::field::{Field, FieldResult};
use crate::mods::values;
use crate::rules::{Drawing, Fill, Kind, MAX_BOX, MAX_SLOTS, kind_marked};
use mlua::Value;

const EMPTY_MARKS: &str = ".0 _-";
/// The side of the box that a rotation's 16 numbers fill.
const NUMBERED_BOX: usize = 4;

/// Rows of equal length, with the mark of each filled cell.
type Marks = Vec<Vec<Option<char>>>;

/// A picture with any one mark for its filled cells.
pub fn pixels(field: &Field, max_side: usize) -> FieldResult<Vec<Vec<bool>>> {
    let rows = marks(field, max_side)?;
    check_all_alike(field, &rows)?;
    Ok(rows.iter().map(|row| row.iter().map(Option::is_some).collect()).collect())
}

/// The rotations of one piece. Its marks have meanings only if it has slots or uses a kind's mark.
pub fn rotations(fields: &[Field], kinds: &[Kind], has_slots: bool) -> FieldResult<Vec<Drawing>> {
    let all_marks = fields.iter().map(rotation_marks).collect::<FieldResult<Vec<_>>>()?;
    let mut filled = all_marks.iter().flatten().flatten().flatten();
    let has_meanings = has_slots || filled.any(|&mark| kind_marked(kinds, mark).is_some());
    let mut drawings = Vec::new();
    for (field, rows) in fields.iter().zip(&all_marks) {
        if !has_meanings {
            check_all_alike(field, rows)?;
        }
        let cell = |mark: &Option<char>| match *mark {
            Some(mark) if has_meanings => fill(field, mark, kinds, has_slots).map(Some),
            other => Ok(other.map(|_| Fill::Plain)),
        };
        let row = |row: &Vec<Option<char>>| row.iter().map(cell).collect();
        drawings.push(rows.iter().map(row).collect::<FieldResult<Drawing>>()?);
    }
    if has_slots {
        check_slots(fields, &drawings)?;
    }
    Ok(drawings)
}

fn fill(field: &Field, mark: char, kinds: &[Kind], has_slots: bool) -> FieldResult<Fill> {
    let slot = mark.to_digit(10).filter(|&number| number as usize <= MAX_SLOTS);
    let why = match (slot, kind_marked(kinds, mark)) {
        _ if mark == '#' => return Ok(Fill::Plain),
        (_, Some(kind)) => return Ok(Fill::Kind(kind)),
        (Some(number), _) if has_slots => return Ok(Fill::Slot(number as u8 - 1)),
        (Some(_), _) => {
            "a digit is a slot, which needs the piece to have its own `kinds`".to_owned()
        }
        (None, None) => {
            let marks: Vec<_> =
                kinds.iter().filter_map(|kind| kind.mark).map(String::from).collect();
            let slots =
                if has_slots { format!(", a slot from 1 to {MAX_SLOTS}") } else { String::new() };
            format!("a cell is `.`, `#`{slots} or a kind's mark: {}", marks.join(", "))
        }
    };
    Err(field.mistake(format_args!("holds {mark:?}; {why}")))
}

fn check_slots(fields: &[Field], drawings: &[Drawing]) -> FieldResult<()> {
    let slot_numbers = |drawing: &Drawing| {
        let fills = drawing.iter().flatten().flatten();
        let slot = |fill: &Fill| if let Fill::Slot(slot) = fill { Some(slot + 1) } else { None };
        fills.filter_map(slot).collect::<std::collections::BTreeSet<u8>>()
    };
    let first = slot_numbers(&drawings[0]);
    let Some(&highest) = first.last() else {
        return Err(fields[0].mistake(
            "has no slot, although the piece has `kinds`; write slots as 1, 2 and so on",
        ));
    };
    if let Some(missing) = (1..highest).find(|number| !first.contains(number)) {
        return Err(fields[0].mistake(format_args!(
            "has slot {highest} but no slot {missing}; slots are numbered from 1 with no gap"
        )));
    }
    for (field, drawing) in fields.iter().zip(drawings) {
        if let Some(odd) = slot_numbers(drawing).symmetric_difference(&first).next() {
            let (verb, other) =
                if first.contains(odd) { ("lacks", "has") } else { ("has", "lacks") };
            return Err(field.mistake(format_args!(
                "{verb} slot {odd}, which rotation 1 {other}; every rotation needs the same slots"
            )));
        }
    }
    Ok(())
}

fn rotation_marks(field: &Field) -> FieldResult<Marks> {
    const FORMS: &str = r####"16 numbers, or a list of strings such as { ".#.", "###" }"####;
    let table = field.value.as_table().ok_or_else(|| {
        field.mistake(format_args!("must be {FORMS}; even one alone goes in its own braces"))
    })?;
    let rows = match table.raw_get(1) {
        Ok(Value::String(_)) => marks(field, MAX_BOX)?,
        _ if table.raw_len() != NUMBERED_BOX * NUMBERED_BOX => {
            let count = table.raw_len();
            return Err(field.mistake(format_args!("has {count} values, and must be {FORMS}")));
        }
        _ => {
            let mark = |item: &Field| match values::as_whole(&item.value) {
                Some(number) => Ok((number != 0).then_some('#')),
                None => Err(item.must_be("a whole number")),
            };
            let items = field.list("numbers", 16..=16)?;
            let marks = items.iter().map(mark).collect::<FieldResult<Vec<_>>>()?;
            marks.chunks(NUMBERED_BOX).map(<[_]>::to_vec).collect()
        }
    };
    if rows.iter().flatten().all(Option::is_none) {
        return Err(field.mistake("is empty: it needs at least one cell"));
    }
    Ok(rows)
}

fn marks(field: &Field, max_side: usize) -> FieldResult<Marks> {
    let mut rows: Marks = Vec::new();
    for row in field.list("rows", 1..=max_side)? {
        let filled = |mark: char| (!EMPTY_MARKS.contains(mark)).then_some(mark);
        let marks: Vec<_> = row.string(1024)?.chars().map(filled).collect();
        if marks.len() > max_side {
            return Err(field.mistake(format_args!("is limited to {max_side} columns")));
        }
        if let Some(first) = rows.first().filter(|first| first.len() != marks.len()) {
            return Err(field.mistake(format_args!(
                "has ragged rows: row 1 is {} wide, and row {} is {}",
                first.len(),
                rows.len() + 1,
                marks.len()
            )));
        }
        rows.push(marks);
    }
    Ok(rows)
}

fn check_all_alike(field: &Field, rows: &Marks) -> FieldResult<()> {
    let mut filled = rows.iter().flatten().flatten();
    let Some(first) = filled.next() else { return Ok(()) };
    match filled.find(|&mark| mark != first) {
        None => Ok(()),
        Some(other) if [first, other].iter().all(|mark| mark.is_ascii_digit()) && field.is_in("rotations") => {
            Err(field.mistake(format_args!("holds both {first:?} and {other:?}; if those are slots, the piece needs its own `kinds`, and otherwise write `#` for each filled cell")))
        }
        Some(other) => Err(field.mistake(format_args!(
            "holds both {first:?} and {other:?}; its cells are all alike, so write `#` for a filled \
             one and `.` for an empty one"
        ))),
    }
}
