//! The bracket syntax that SGF and GGF share: `(;KEY[value]KEY[value];...)`.

use std::io::Read;

use crate::error::{Fault, ReadError};
use crate::input::Lines;
use crate::limits;

/// How nearly every game begins. Finding it inside a game shows that one to be cut short.
pub(crate) const GAME_START: &str = "(;GM[";

/// Longer than any key in use.
const MAX_KEY_LETTERS: usize = 32;

/// One value with its key. A key with several values makes a property for each.
pub(crate) struct Property {
    pub(crate) key: String,
    pub(crate) value: String,
    pub(crate) line: u64,
    pub(crate) is_in_root: bool,
}

pub(crate) enum Item {
    /// A branch begins, on this line.
    Open(u64),
    Close,
    Property(Property),
}

/// All that stands within the brackets of a game, in the order of the file.
#[derive(Default)]
pub(crate) struct Tree {
    pub(crate) items: Vec<Item>,
    pub(crate) is_ggf: bool,
}

impl Tree {
    /// The properties along the first branch at every fork, which is the first to close.
    pub(crate) fn main_line(&self) -> impl Iterator<Item = &Property> {
        let items = self.items.iter().take_while(|item| !matches!(item, Item::Close));
        items.filter_map(|item| if let Item::Property(it) = item { Some(it) } else { None })
    }

    pub(crate) fn find(&self, key: &str) -> Option<&Property> {
        self.main_line().find(|property| property.key == key)
    }
}

/// Whether `text` would be read back as this very key.
pub(crate) fn is_key(text: &str) -> bool {
    (1..=MAX_KEY_LETTERS).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
}

/// Where in the line a game opens, perhaps after a server's count of games or some other label.
pub(crate) fn find_start(line: &str) -> Option<usize> {
    let start = line.find('(')?;
    let (label, inside) = (&line[..start], line[start + 1..].trim_start());
    if !label.contains(char::is_alphabetic) && (inside.is_empty() || inside.starts_with(';')) {
        Some(start)
    } else {
        line.find(GAME_START)
    }
}

/// Reads from an opening bracket to its partner. A damaged game is consumed whole as well.
pub(crate) fn read(lines: &mut Lines<impl Read>) -> Result<Tree, ReadError> {
    let first_line = lines.number();
    let mut scanner = Scanner { lines, tree: Tree::default(), size: 0, error: None };
    if scanner.scan_game().is_none() {
        return Err(Fault::Missing("the end of the game").at(first_line));
    }
    scanner.error.map_or(Ok(scanner.tree), Err)
}

struct Scanner<'a, R> {
    lines: &'a mut Lines<R>,
    tree: Tree,
    size: usize,
    error: Option<ReadError>,
}

impl<R: Read> Scanner<'_, R> {
    /// Returns `None` if the game is cut short.
    fn scan_game(&mut self) -> Option<()> {
        let (mut depth, mut nodes) = (0, 0);
        let (mut letters, mut key) = (String::new(), String::new());
        loop {
            if depth > 0 && self.lines.peek()?.starts_with(GAME_START) {
                return None;
            }
            match self.next_char()? {
                '(' if depth == limits::NESTING => self.lines.fail(Fault::DeepNesting),
                '[' => {
                    if !letters.is_empty() {
                        key = spell_key(&letters);
                        letters.clear();
                    }
                    let line = self.lines.number();
                    let value = self.scan_value()?;
                    if key.is_empty() {
                        self.report(Fault::Missing("the key before a value"));
                    } else {
                        self.keep(Property {
                            key: key.clone(),
                            value,
                            line,
                            is_in_root: nodes <= 1,
                        });
                    }
                }
                mark @ ('(' | ';' | ')') => {
                    if !letters.is_empty() {
                        self.report(Fault::unexpected("a key and its [value]", &letters));
                    }
                    key.clear();
                    nodes += usize::from(mark == ';');
                    depth = depth + usize::from(mark == '(') - usize::from(mark == ')');
                    match mark {
                        '(' => self.tree.items.push(Item::Open(self.lines.number())),
                        ')' => self.tree.items.push(Item::Close),
                        _ => {}
                    }
                    if depth == 0 {
                        return Some(());
                    }
                }
                c if c.is_ascii_alphanumeric() && letters.len() < MAX_KEY_LETTERS => {
                    letters.push(c)
                }
                c if c.is_whitespace() => {}
                c => self.report(Fault::unexpected("a key and its [value]", &c.to_string())),
            }
        }
    }

    fn scan_value(&mut self) -> Option<String> {
        let is_ggf = self.tree.is_ggf;
        let mut value = String::new();
        loop {
            // An SGF comment may quote anything, so only a fresh line is taken for a fresh game.
            if (is_ggf || self.lines.is_at_line_start())
                && self.lines.peek()?.starts_with(GAME_START)
            {
                return None;
            }
            match self.next_char()? {
                ']' => return Some(value),
                '\\' if !is_ggf => value.extend(Some(self.next_char()?).filter(|&c| c != '\n')),
                c => value.push(c),
            }
        }
    }

    fn keep(&mut self, property: Property) {
        if property.key == "GM" && property.is_in_root {
            let game = property.value.trim();
            self.tree.is_ggf =
                ["othello", "reversi"].iter().any(|name| game.eq_ignore_ascii_case(name));
        }
        self.tree.items.push(Item::Property(property));
    }

    fn next_char(&mut self) -> Option<char> {
        if self.size > limits::GAME_BYTES {
            self.lines.fail(Fault::LongGame);
        }
        self.lines.next_char().inspect(|next| self.size += next.len_utf8())
    }

    fn report(&mut self, fault: Fault) {
        self.error.get_or_insert_with(|| fault.at(self.lines.number()));
    }
}

/// Old SGF pads its keys with small letters, as in `AddBlack`.
fn spell_key(letters: &str) -> String {
    let capitals = letters.replace(char::is_lowercase, "");
    if capitals.is_empty() { letters.to_ascii_uppercase() } else { capitals }
}
