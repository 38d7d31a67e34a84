use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Work that is over sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(100);
const STEPS: f64 = 1000.0;

/// Does the work with a bar on standard error, if that is a terminal, and then wipes it.
pub fn with_bar<T>(doing: &'static str, work: impl FnOnce(&dyn Fn(f64)) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {bar:40} {percent:>3}%");
    let bar = ProgressBar::new(STEPS as u64).with_message(doing);
    bar.set_style(style.expect("the template is well formed"));
    let result = work(&|fraction| {
        if bar.elapsed() > PATIENCE {
            bar.set_position((fraction * STEPS) as u64);
        }
    });
    bar.finish_and_clear();
    result
}
