//! Finds a player or an event by a name as people type it.

use std::collections::HashMap;

use deunicode::deunicode_char;

/// A suggestion has to be at least so like the name, on a scale from 0 to 1.
const LEAST_LIKENESS: f64 = 0.8;
const MOST_SUGGESTIONS: usize = 3;

/// How well a name fits the wanted one. Only the best fit in all of the input counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Each wanted word is in it, if only as part of a word.
    Partial,
    /// It is as much of the wanted name as WTHOR has room for.
    Cut,
    /// It has the same words in another order.
    Reordered,
    Exact,
}

/// The search for one name.
#[derive(Debug)]
pub(super) struct Search {
    words: Vec<String>,
    /// The letters at which WTHOR cuts such a name.
    room: usize,
    seen: HashMap<String, Option<Fit>>,
    pub(super) best: Option<Fit>,
}

impl Search {
    pub(super) fn new(wanted: &str, room: usize) -> Self {
        Self { words: words(wanted), room, seen: HashMap::new(), best: None }
    }

    pub(super) fn fit(&mut self, name: &str) -> Option<Fit> {
        if let Some(&known) = self.seen.get(name) {
            return known;
        }
        let fit = self.measure(name);
        self.best = self.best.max(fit);
        self.seen.insert(name.to_owned(), fit);
        fit
    }

    pub(super) fn has_seen_names(&self) -> bool {
        !self.seen.is_empty()
    }

    /// The names that were found, unless that is just the wanted one in full.
    pub(super) fn found(&self) -> Vec<String> {
        let fitting = self.seen.iter().filter(|(_, fit)| fit.is_some() && **fit == self.best);
        let mut names: Vec<String> = fitting.map(|(name, _)| name.clone()).collect();
        names.sort();
        if self.best == Some(Fit::Exact) { Vec::new() } else { names }
    }

    /// The names most like the wanted one, the nearest first.
    pub(super) fn nearest(&self) -> Vec<String> {
        let likeness = |name: &str| {
            let words = words(name);
            let nearest = |wanted: &String| {
                words.iter().map(|word| strsim::jaro_winkler(wanted, word)).fold(0.0, f64::max)
            };
            self.words.iter().map(nearest).sum::<f64>() / self.words.len() as f64
        };
        let mut ranked: Vec<_> = self.seen.keys().map(|name| (likeness(name), name)).collect();
        ranked.retain(|&(likeness, _)| likeness >= LEAST_LIKENESS);
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0).then(one.1.cmp(other.1)));
        ranked.into_iter().take(MOST_SUGGESTIONS).map(|(_, name)| name.clone()).collect()
    }

    fn measure(&self, name: &str) -> Option<Fit> {
        let words = words(name);
        let (last, others) = words.split_last().filter(|_| !self.words.is_empty())?;
        let mut unused = self.words.clone();
        let has_others = others.iter().all(|word| {
            unused.iter().position(|wanted| wanted == word).map(|it| unused.remove(it)).is_some()
        });
        // A space at the cut has been trimmed.
        let length = name.chars().count();
        let is_cut = |wanted: &String| {
            (length == self.room && wanted.starts_with(last))
                || (length + 1 == self.room && wanted == last)
        };
        if words == self.words {
            Some(Fit::Exact)
        } else if has_others && unused == [last.as_str()] {
            Some(Fit::Reordered)
        } else if has_others && unused.iter().any(is_cut) {
            Some(Fit::Cut)
        } else {
            let is_in_name = |wanted: &String| words.iter().any(|word| word.contains(wanted));
            self.words.iter().all(is_in_name).then_some(Fit::Partial)
        }
    }
}

/// The words of a name in lower case, with Latin letters as they are typed without accents.
fn words(name: &str) -> Vec<String> {
    let mut plain = String::new();
    for letter in name.chars() {
        match letter {
            '\u{300}'..='\u{36f}' | '\'' | '’' => {}
            'À'..='ɏ' | 'Ḁ'..='ỿ' => plain.extend(deunicode_char(letter)),
            _ => plain.push(letter),
        }
    }
    let is_gap = |c: char| c.is_whitespace() || ",.-()/".contains(c);
    plain.to_lowercase().split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
