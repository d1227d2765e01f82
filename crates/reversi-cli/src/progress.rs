//! Progress bars. They go to stderr, show only on a terminal, and vanish when dropped.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Redrawing keeps the elapsed time moving through a long step.
const REDRAW_INTERVAL: Duration = Duration::from_millis(250);

/// A bar that counts `unit` (such as `"games"`) up to `total`, or a spinner if that is unknown.
pub fn bar(total: Option<u64>, unit: &'static str) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total), "{bar:24} {pos}/{len} {prefix}, {eta} left  {wide_msg}")
        }
        None => {
            (ProgressBar::no_length(), "{spinner} {pos} {prefix} in {elapsed}{outlook}  {wide_msg}")
        }
    };
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    let bar = bar.with_style(style).with_prefix(unit).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(REDRAW_INTERVAL);
    }
    bar
}

/// Writes a line of results to stdout without tearing the bar.
pub fn print_line(bar: &ProgressBar, line: impl std::fmt::Display) -> io::Result<()> {
    bar.suspend(|| writeln!(io::stdout(), "{line}"))
}

/// Writes a line to stderr without tearing the bar. A notice that cannot be shown stops nothing.
pub fn print_notice(bar: &ProgressBar, line: impl std::fmt::Display) {
    let _ = bar.suspend(|| writeln!(io::stderr(), "{line}"));
}
