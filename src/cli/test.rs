//! `neondrop test`: finds the specs, runs them, and prints the report as the outcomes come.

use super::failure::{Failure, complain};
use super::output;
use crate::spec::{
    self, NoTestsFound, ReportFormat, SpecOptions, TestOutcome, TestReport, TestSelection,
};
use crate::support::Diagnostic;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  neondrop test
  neondrop test gravity --filter \"wins\"
  neondrop test --exclude-tags slow
  neondrop test --format junit > report.xml")]
pub struct TestArgs {
    /// Specs, or folders to search for *_spec.lua
    #[arg(value_name = "PATH", default_value = ".", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Run only the tests whose name, with those of its describe blocks, holds this text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    filter: Option<String>,
    /// Run only the tests with one of these #tags in their name, given with commas between
    #[arg(long, value_name = "TAGS", value_delimiter = ',', value_parser = parse_tag)]
    tags: Vec<String>,
    /// Leave out the tests and blocks with one of these #tags in their name
    #[arg(long, value_name = "TAGS", value_delimiter = ',', value_parser = parse_tag)]
    exclude_tags: Vec<String>,
    /// The kind of report
    #[arg(long, default_value = "plain", ignore_case = true, value_parser = format_parser())]
    format: ReportFormat,
    /// How long one test may go on playing
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
}

/// A report on its way to standard output.
struct ReportPrinter {
    format: ReportFormat,
    report: TestReport,
    /// The first failure to write, after which nothing more is written.
    written: Result<(), Failure>,
    has_missing_tests: bool,
}

pub fn run(args: TestArgs) -> Result<(), Failure> {
    let mut printer = ReportPrinter::new(args.format);
    let mut files = Vec::new();
    for found in spec::find(&args.paths) {
        match found {
            Ok(file) => files.push(file),
            Err(missing) => printer.add_missing(missing),
        }
    }
    let selection = TestSelection {
        filter: args.filter.unwrap_or_default(),
        tags: args.tags,
        excluded_tags: args.exclude_tags,
    };
    let options = SpecOptions { selection, timeout: Duration::from_secs(args.timeout) };
    spec::run(&files, &options, |outcome| printer.add(outcome));
    if printer.report.totals().count() == 0 && !printer.has_missing_tests {
        printer.add_missing(NoTestsFound::NoneSelected {
            paths: args.paths,
            selection: options.selection,
        });
    }
    printer.finish()
}

impl ReportPrinter {
    fn new(format: ReportFormat) -> Self {
        Self { format, report: TestReport::new(format), written: Ok(()), has_missing_tests: false }
    }

    /// The tests go on when nobody reads the report any more, so that the exit status is true.
    fn add(&mut self, outcome: TestOutcome) {
        if let Some(lines) = self.report.add(outcome)
            && self.written.is_ok()
        {
            self.written = output::print(lines);
        }
    }

    /// Tests that were asked for and not found. A program that reads only the report must see it too.
    fn add_missing(&mut self, missing: NoTestsFound) {
        let diagnostic = Diagnostic::from(missing);
        complain(&diagnostic);
        self.has_missing_tests = true;
        if self.format != ReportFormat::Plain {
            self.add(TestOutcome::broken(&diagnostic.place(), diagnostic));
        }
    }

    fn finish(mut self) -> Result<(), Failure> {
        let totals = self.report.totals();
        if self.written.is_ok() && totals.count() > 0 {
            self.written = output::print(self.report.end());
        }
        let has_failed = self.has_missing_tests || totals.failed > 0;
        match self.written {
            Ok(()) | Err(Failure::ClosedPipe) if has_failed => Err(Failure::Reported),
            other => other,
        }
    }
}

fn parse_tag(text: &str) -> Result<String, &'static str> {
    let tag = text.trim().trim_start_matches('#');
    if tag.is_empty() {
        return Err("a tag is a word, such as `slow` for the tests with #slow in their name");
    }
    Ok(tag.to_owned())
}

fn format_parser() -> impl TypedValueParser<Value = ReportFormat> {
    let names = PossibleValuesParser::new(["plain", "tap", "junit"]);
    names.map(|name| match name.to_lowercase().as_str() {
        "tap" => ReportFormat::Tap,
        "junit" => ReportFormat::Junit,
        _ => ReportFormat::Plain,
    })
}
