//! A board as notebooks show it.

use reversi_core::{Bitboard, Color, Position, Square};

pub(crate) fn svg(position: Position, last: Option<Square>) -> String {
    let label = |x: f64, y: f64, text: char| format!(r#"<text x="{x}" y="{y}">{text}</text>"#);
    let labels = ('a'..='h').zip('1'..='8').zip(0..).map(|((column, row), line)| {
        label(f64::from(line) + 0.5, -0.15, column) + &label(-0.25, f64::from(line) + 0.6, row)
    });
    let squares = Bitboard::FULL.into_iter().map(|square| {
        let (x, y) = (square.column(), square.row());
        let circle =
            |radius, fill| format!(r#"<circle cx="{x}.5" cy="{y}.5" r="{radius}" fill="{fill}"/>"#);
        let mark = match position.disc_at(square) {
            Some(Color::Black) => circle(0.41, "#16181a"),
            Some(Color::White) => circle(0.41, "#f7f5ee"),
            None if position.legal_squares().contains(square) => circle(0.1, "#14392a"),
            None => String::new(),
        };
        let dot = if last == Some(square) { circle(0.1, "#e5432d") } else { String::new() };
        format!(
            r##"<rect x="{x}.02" y="{y}.02" width=".96" height=".96" fill="#1f7a4d"/>{mark}{dot}"##
        )
    });
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300" viewBox="-.5 -.5 8.7 8.7">
<rect x="-.5" y="-.5" width="8.7" height="8.7" rx=".15" fill="#14392a"/>
<g fill="#b5d2c1" font-family="sans-serif" font-size=".3" text-anchor="middle">{}</g>{}</svg>"##,
        labels.collect::<String>(),
        squares.collect::<String>(),
    )
}
