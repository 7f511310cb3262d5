//! `neondrop book` makes the solver's opening book. That takes long, so each measurement is added
//! to a journal at once, and a later run reads the journal and goes on from there.

use super::failure::Failure;
use super::output;
use super::overwrite::refuse_to_replace;
use crate::ai::solver::{BookBuilder, Measurement};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const BOOK: &str = "classic.txt";
const JOURNAL: &str = "journal.txt";

#[derive(clap::Args)]
#[command(after_help = "\
The folder gets journal.txt, with every position measured, and classic.txt, the book so far. Stop
the run at any time: the same command goes on from there. To build the book into the program, copy
classic.txt to src/ai/solver/book/.")]
pub struct BookArgs {
    /// Where the work is kept
    #[arg(value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
    /// Stop after measuring this many more positions
    #[arg(long, value_name = "N")]
    positions: Option<usize>,
}

pub fn run(args: BookArgs) -> Result<(), Failure> {
    let book_path = args.folder.join(BOOK);
    let journal_path = args.folder.join(JOURNAL);
    if book_path.exists() && !journal_path.exists() {
        let path = book_path.display();
        return Err(Failure::new(format_args!(
            "{path} has no {JOURNAL} beside it and would be lost; name another folder"
        )));
    }
    refuse_to_replace(&book_path, &journal_path, "the journal itself")?;
    fs::create_dir_all(&args.folder).map_err(cannot_write(&args.folder))?;
    let (mut journal, measurements) = open_journal(&journal_path)?;
    let mut measured = measurements.len();
    let mut builder = BookBuilder::new(measurements);
    let save = |builder: &BookBuilder| {
        fs::write(&book_path, builder.book()).map_err(cannot_write(&book_path))
    };
    save(&builder)?;

    let bar = output::progress(None);
    let measured_before = measured;
    while args.positions.is_none_or(|most| measured - measured_before < most) {
        bar.set_message(summary(&builder, measured));
        bar.tick();
        let kept = builder.kept();
        let Some(measurement) = builder.measure_next() else { break };
        journal
            .write_all(format!("{measurement}\n").as_bytes())
            .map_err(cannot_write(&journal_path))?;
        measured += 1;
        if builder.kept() > kept {
            save(&builder)?;
        }
    }
    drop(bar);
    output::print(summary(&builder, measured))
}

fn summary(builder: &BookBuilder, measured: usize) -> String {
    format!("{} in the book, {measured} measured, {} waiting", builder.kept(), builder.waiting())
}

/// Opens the journal for appending, and reads the measurements that it holds.
fn open_journal(path: &Path) -> Result<(File, Vec<Measurement>), Failure> {
    let mut options = File::options();
    let mut file = options
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
        .map_err(cannot_write(path))?;
    if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        return Err(Failure::new(format_args!("another run is writing {}", path.display())));
    }
    let mut text = String::new();
    file.read_to_string(&mut text)
        .map_err(|error| Failure::new(format_args!("cannot read {}: {error}", path.display())))?;
    // A run that was stopped may have left half a line, which is measured again.
    let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    let read = |(line, number)| {
        Measurement::read(line).ok_or_else(|| {
            let path = path.display();
            Failure::new(format_args!("{path}:{number}: expected MOVES SCORE COLUMN NODES"))
        })
    };
    let measurements = whole.lines().zip(1..).map(read).collect::<Result<_, _>>()?;
    let length = whole.len() as u64;
    file.set_len(length)
        .and_then(|()| file.seek(SeekFrom::Start(length)))
        .map_err(cannot_write(path))?;
    Ok((file, measurements))
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::new(format_args!("cannot write {}: {error}", path.display()))
}
