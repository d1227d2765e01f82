//! The flags that pick games.

use reversi_core::Color;
use reversi_formats::{Numbers, Picks, Selection};

use crate::input::{self, Records};

/// Picks some of the games of the input, which may be several files.
#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Picking games")]
pub struct SelectionOptions {
    /// Only the games of the player with this name, or else of all whose names hold these words
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// Only the games in which that player was black, or white
    #[arg(long, alias = "colour", requires = "player")]
    pub color: Option<Color>,

    /// Only the games of the event with this name, or else of all whose names hold these words
    #[arg(long, value_name = "NAME")]
    event: Option<String>,

    /// Only the games of these years, such as 2019 or 2015-2019,2023
    #[arg(long, value_name = "YEARS")]
    year: Option<Numbers>,

    /// Only these of the games that the other flags leave, counted from 1 through all the input: 7, 1-3,7, 20- or, for every tenth, 1-500/10
    #[arg(long, value_name = "NUMBERS")]
    game: Option<Numbers>,
}

impl SelectionOptions {
    pub fn selection(&self) -> Selection {
        let Self { player, color, event, year, game } = self.clone();
        let selection = player.as_deref().into_iter().fold(Selection::new(), Selection::player);
        let selection = color.into_iter().fold(selection, Selection::color);
        let selection = event.as_deref().into_iter().fold(selection, Selection::event);
        let selection = year.into_iter().fold(selection, Selection::years);
        game.into_iter().fold(selection, Selection::games)
    }

    pub fn pick(&self, records: Records) -> Picks<Records> {
        self.selection().pick(records)
    }
}

/// Says who matched a name that was given in part. Fails if the input held nothing of what was asked for.
pub fn finish(picks: &Picks<Records>) -> anyhow::Result<()> {
    picks.finish()?.notes().for_each(input::note);
    Ok(())
}
