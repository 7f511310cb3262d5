//! `neondrop test`

use super::failure::complain;
use super::{Failure, output};
use crate::rules::Fault;
use crate::spec::{self, Format, Options, Outcome, Report};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  neondrop test
  neondrop test gravity --filter \"wins\"
  neondrop test --format junit > report.xml")]
pub struct Args {
    /// Specs, or folders to search for *_spec.lua
    #[arg(value_name = "PATH", default_value = ".", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Run only the tests whose name, with those of its describe blocks, holds this text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    filter: Option<String>,
    /// The kind of report
    #[arg(long, default_value = "plain", value_parser = format())]
    format: Format,
    /// How long one test may go on playing
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
}

/// A report on its way to standard output.
struct Printer {
    format: Format,
    report: Report,
    written: Result<(), Failure>,
    missed: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Args { paths, filter, format, timeout } = args;
    let mut printer =
        Printer { format, report: Report::new(format), written: Ok(()), missed: false };
    let found = spec::find(&paths).into_iter();
    let files: Vec<_> =
        found.filter_map(|file| file.map_err(|why| printer.miss(why)).ok()).collect();
    let options =
        Options { filter: filter.unwrap_or_default(), timeout: Duration::from_secs(timeout) };
    spec::run(&files, &options, |outcome| printer.add(outcome));
    if printer.report.totals().count() == 0 && !printer.missed {
        let places: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        let cause = format!("no test found: none has {:?} in its name", options.filter);
        printer.miss(Fault::new(places.join(", "), cause));
    }
    printer.finish()
}

impl Printer {
    /// The tests go on when nobody reads the report any more, so that the exit status is true.
    fn add(&mut self, outcome: Outcome) {
        if let Some(lines) = self.report.add(outcome).filter(|_| self.written.is_ok()) {
            self.written = output::print(lines);
        }
    }

    /// Tests that were asked for and not found. A program that reads only the report must see it too.
    fn miss(&mut self, fault: Fault) {
        complain(&fault);
        self.missed = true;
        if self.format != Format::Plain {
            self.add(Outcome::broken(&fault.place(), "", fault));
        }
    }

    fn finish(self) -> Result<(), Failure> {
        let totals = self.report.totals();
        let end = |()| if totals.count() > 0 { output::print(self.report.end()) } else { Ok(()) };
        match self.written.and_then(end) {
            Ok(()) | Err(Failure::ClosedPipe) if self.missed || totals.failed > 0 => {
                Err(Failure::Reported)
            }
            other => other,
        }
    }
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["plain", "tap", "junit"]).map(|name| match name.as_str() {
        "tap" => Format::Tap,
        "junit" => Format::Junit,
        _ => Format::Plain,
    })
}
