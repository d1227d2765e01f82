//! The summary on one screen.

use std::fmt;

use ratatui::text::Span;
use reversi_ai::{Losses, Mistake};

use super::{SummaryReport, describe};
use crate::words;

const COLUMNS: usize = 80;
const MOST_OPENINGS: usize = 5;
const MOST_WORST: usize = 5;
const MOST_REPEATED: usize = 3;

/// It has no control codes, and no final line break.
impl fmt::Display for SummaryReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sections =
            [vec![self.title(), self.average()], self.losses(), self.worst(), self.repeated()];
        let lines = sections.join(&String::new());
        let lines: Vec<_> = lines.iter().map(|line| fit(line.trim_end(), COLUMNS)).collect();
        formatter.write_str(&lines.join("\n"))
    }
}

impl SummaryReport {
    fn losses(&self) -> Vec<String> {
        let cells = |(name, losses): (&str, Losses), width: usize| {
            let lost = (losses.games > 0).then(|| format!("{:.1}", losses.per_game()));
            format!(
                "{:<width$} {:>6} {:>6}",
                fit(name, width),
                losses.games,
                lost.unwrap_or_default()
            )
        };
        let mut openings = self.by_opening(MOST_OPENINGS).into_iter();
        let rows = self.by_phase().into_iter().chain(self.by_color()).map(|row| {
            let opening = openings.next().map(|opening| cells(opening, 32));
            format!("{}      {}", cells(row, 12), opening.unwrap_or_default())
        });
        let header = format!("{:<12}  Games   Lost      {:<32}  Games   Lost", "", "Opening");
        [header].into_iter().chain(rows).collect()
    }

    fn worst(&self) -> Vec<String> {
        let row = |Mistake { game, reviewed, .. }: &Mistake| {
            let (game, side) = (&self.games[*game], words::side(reviewed.color()));
            let played = format!("{}{}", reviewed.square(), reviewed.mark());
            let (number, best, loss) =
                (reviewed.number(), reviewed.best(), words::loss(reviewed.loss()));
            let title = game.title();
            format!(
                "{:>7} {number:>4}  {side}  {played:<4}  {best:<4} {loss:>5}  {title}",
                game.number
            )
        };
        let rows: Vec<_> = self.summary.worst().into_iter().take(MOST_WORST).map(row).collect();
        if rows.is_empty() {
            return vec!["No mistakes.".to_owned()];
        }
        let header = ["The worst moves:", "   Game    #  Side   Move  Best  Loss"];
        header.map(str::to_owned).into_iter().chain(rows).collect()
    }

    fn repeated(&self) -> Vec<String> {
        let repeated = self.summary.repeated();
        let title = match repeated.len() {
            0 => "No position was got wrong more than once.".to_owned(),
            count => format!("{} got wrong more than once:", words::count(count, "position")),
        };
        let row = |same: &Vec<&Mistake>| {
            let numbers: Vec<_> =
                same.iter().map(|it| self.games[it.game].number.to_string()).collect();
            format!("{:>3}x {} Games {}", same.len(), describe(same[0]), numbers.join(", "))
        };
        [title].into_iter().chain(repeated.iter().take(MOST_REPEATED).map(row)).collect()
    }
}

/// Shortens a text to so many columns of a terminal.
fn fit(text: &str, columns: usize) -> String {
    let width = |text: &str| Span::raw(text).width();
    if width(text) <= columns {
        return text.to_owned();
    }
    let ends = text.char_indices().map(|(offset, _)| offset);
    let end = ends.take_while(|&end| width(&text[..end]) < columns).last().unwrap_or(0);
    format!("{}…", &text[..end])
}
