//! The numbers that shape the selective search. They are constants, unless the feature `tuning` lets
//! the example `tune` set them for its thread.

use super::value::Value;

/// Each line gives a function, its value, and a change that is just large enough to show in a match.
macro_rules! tunables {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $value:literal +- $step:literal;)*) => {
        $(
            $(#[$doc])*
            #[inline(always)]
            pub(super) fn $name() -> $kind {
                #[cfg(feature = "tuning")]
                let number = SETTINGS.with(|all| all[Index::$name as usize].get());
                #[cfg(not(feature = "tuning"))]
                let number = $value;
                Number::from_setting(number)
            }
        )*

        #[cfg(feature = "tuning")]
        #[expect(non_camel_case_types, reason = "they are named as their functions")]
        enum Index { $($name),* }

        #[cfg(feature = "tuning")]
        const ALL: &[Tunable] = &[$(Tunable { name: stringify!($name), value: $value, step: $step }),*];

        #[cfg(feature = "tuning")]
        thread_local! {
            static SETTINGS: [std::cell::Cell<i32>; ALL.len()] =
                const { [$(std::cell::Cell::new($value)),*] };
        }
    };
}

tunables! {
    /// The percentage of a leaf's value that comes from the evaluation of the board before it. The two
    /// err in different ways, and the best of several evaluations tends to be too high.
    blend: i32 = 40 +- 12;

    /// By how many hundredths of a deviation a prediction must lie below the window in a bold search,
    bold_deviations_below: i32 = 95 +- 15;
    /// or above it.
    bold_deviations_above: i32 = 72 +- 12;
    /// The evaluation must be this much surer, in percent, than a probe,
    evaluation_caution: i32 = 160 +- 25;
    /// or this much just before the horizon,
    last_ply_caution: i32 = 110 +- 30;
    /// and a glance this much.
    glance_caution: i32 = 170 +- 40;
    /// A probe is tried only if the evaluation is at most this far short of its bound, in percent of
    /// the probe's standard deviation.
    probe_optimism: i32 = 15 +- 60;
    /// Errors grow with the lead, so margins do too: by this many percent at most.
    lopsided_caution: i32 = 45 +- 30;
    /// A search of odd depth ends on the mover's own move, and tends to be this far above the evaluation.
    tempo: Value = 55 +- 40;

    /// What each reply costs a move in the midgame, where the subtrees of moves differ little in size.
    midgame_reply_cost: Value = 15 +- 20;
    /// A move is reduced if it is not among the first two, and evaluates this far below alpha,
    late_margin: Value = 0 +- 150;
    /// and twice as much if it is this far below.
    very_late_margin: Value = 600 +- 300;
    /// In a bold search, the leading move has so many rivals that are not reduced.
    early_rivals: i32 = 3 +- 2;

    /// The half-width of the first window around the expected value of a midgame move.
    aspiration: Value = 200 +- 100;
    /// Up to this far from the end, a midgame search gives more for its time than one to the end.
    plies_skipped: i32 = 4 +- 2;
}

/// What a setting can stand for.
trait Number {
    fn from_setting(setting: i32) -> Self;
}

impl Number for i32 {
    #[inline(always)]
    fn from_setting(setting: i32) -> Self {
        setting
    }
}

impl Number for Value {
    #[inline(always)]
    fn from_setting(setting: i32) -> Self {
        Self::hundredths(setting)
    }
}

/// A number of the search that a tuner can set.
#[cfg(feature = "tuning")]
#[derive(Debug, Clone, Copy)]
pub struct Tunable {
    /// As in the source.
    pub name: &'static str,
    /// What a release has.
    pub value: i32,
    /// A change that is just large enough to show in a match.
    pub step: i32,
}

#[cfg(feature = "tuning")]
impl super::Engine {
    /// The numbers that can be tuned, with the feature `tuning`.
    pub fn tunables() -> &'static [Tunable] {
        ALL
    }

    /// Sets the [tunables](Self::tunables), in their order, for all searches on this thread.
    pub fn tune_this_thread(settings: &[i32]) {
        SETTINGS
            .with(|all| all.iter().zip(settings).for_each(|(cell, &setting)| cell.set(setting)));
    }
}
