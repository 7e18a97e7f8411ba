//! The cells of a board that is drawn in rows, or printed as a Python, NumPy or JSON list.

use super::{is_number, plain};

/// Rows of cells, top row first. An empty cell of a list or a table is `.`.
pub(crate) type Rows = Vec<Vec<String>>;

/// The innermost lists of `text`, if it is a list or a tuple, bare or in a call such as `array(…)`.
pub(crate) fn list(text: &str) -> Result<Option<Rows>, &'static str> {
    const UNBALANCED: &str = "its brackets or quotes do not pair up";
    let is_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '_');
    let mut rest = text.trim();
    let called = rest.trim_start_matches(is_name);
    if rest.starts_with(char::is_alphabetic) && called.starts_with("([") {
        rest = called;
    }
    if !rest.starts_with(['[', '(']) {
        return Ok(None);
    }
    // Each open list holds its items, and whether it holds a list.
    let (mut rows, mut open) = (Rows::new(), Vec::<(Vec<String>, bool)>::new());
    while let Some(symbol) = rest.chars().next() {
        let after = &rest[symbol.len_utf8()..];
        let (item, tail) = match symbol {
            '[' | '(' => {
                open.iter_mut().rev().take(1).for_each(|outer| outer.1 = true);
                open.push((Vec::new(), false));
                (None, after)
            }
            ']' | ')' => {
                match open.pop().ok_or(UNBALANCED)? {
                    (items, false) => rows.push(items),
                    (items, true) if items.is_empty() => {}
                    _ => return Err("a list holds either lists or cells, not both"),
                }
                (None, after)
            }
            '"' | '\'' => {
                let (string, tail) = after.split_once(symbol).ok_or(UNBALANCED)?;
                (Some(if string.trim().is_empty() { "." } else { string }), tail)
            }
            _ if symbol == ',' || symbol.is_whitespace() => (None, after),
            _ => {
                let ends_word = |c: char| c.is_whitespace() || ",[]()".contains(c);
                let (word, tail) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
                match tail.strip_prefix('(').filter(|_| word.starts_with("np.")) {
                    // NumPy 2 prints a scalar as `np.int64(3)`.
                    Some(inner) => {
                        let (scalar, tail) = inner.split_once(')').ok_or(UNBALANCED)?;
                        (Some(bare(scalar.trim_matches(['"', '\'']))), tail)
                    }
                    None => (Some(bare(word)).filter(|_| !word.starts_with("dtype=")), tail),
                }
            }
        };
        if let Some(item) = item {
            open.last_mut().ok_or("something follows its closing bracket")?.0.push(item.into());
        }
        rest = tail;
    }
    if open.is_empty() { Ok(Some(rows)) } else { Err(UNBALANCED) }
}

/// An unquoted item as a cell: `2.` and `2.0` are `2`.
fn bare(item: &str) -> &str {
    match (item, item.split_once('.')) {
        ("None" | "none" | "null" | "nan", _) => ".",
        ("False" | "false" | "-0.", _) => "0",
        ("True" | "true", _) => "1",
        (_, Some((whole, zeros)))
            if is_number(whole.trim_start_matches('-')) && zeros.bytes().all(|z| z == b'0') =>
        {
            whole
        }
        _ => item,
    }
}

/// The cells of a board that has one symbol in each. `width`, where the game fixes it, tells a
/// table's blank cells and rules from its frame.
pub(crate) fn symbols(text: &str, width: Option<usize>) -> Result<Rows, &'static str> {
    let text = plain(text);
    let Some(rows) = list(&text)? else {
        return Ok(lines(&text, width).map(|line| drawn_row(&line, width)).collect());
    };
    // A list of strings holds a row in each.
    let is_row = |item: &String| item.chars().count() > 2;
    let spelt = |row: &String| row.chars().map(|c| c.to_string().replace(' ', ".")).collect();
    Ok(match &rows[..] {
        [strings] if strings.iter().all(is_row) => strings.iter().map(spelt).collect(),
        _ => rows,
    })
}

/// The cells of a board that has a number in each.
pub(crate) fn numbers(text: &str, width: usize) -> Result<Rows, &'static str> {
    let text = plain(text);
    let row = |line: String| {
        let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | '|'));
        table_row(&line, width)
            .unwrap_or_else(|| words.filter(|word| !word.is_empty()).map(Into::into).collect())
    };
    Ok(list(&text)?.unwrap_or_else(|| lines(&text, Some(width)).map(row).collect()))
}

/// The lines that hold cells. A frame's rules are left out, and its bars become `|`.
fn lines(text: &str, width: Option<usize>) -> impl Iterator<Item = String> {
    let is_box = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    let is_rule = move |line: &str| {
        let is_drawn = line.chars().all(|c| "-+=|: ".contains(c) || is_box(c));
        let dashes = line.matches('-').count();
        let has_rule = line.contains(['+', '=', '─', '━', '═']) || dashes > width.unwrap_or(0);
        width.is_some() && is_drawn && has_rule
    };
    let lines = text.split(['/', '\n', ';']).map(|line| line.trim_matches(' '));
    let rows = lines.filter(move |line| !line.trim().is_empty() && !is_rule(line));
    rows.map(|line| line.replace(['│', '┃', '║'], "|"))
}

/// The cells of a line that bars, commas or tabs divide into exactly `width`, some perhaps blank.
fn table_row(line: &str, width: usize) -> Option<Vec<String>> {
    let cells: Vec<_> = line.split(['|', ',', '\t']).map(str::trim).collect();
    let cells = match cells[..] {
        ["", ref inner @ .., ""] if inner.len() == width => inner,
        ref all => all,
    };
    let filled = |cell: &&str| if cell.is_empty() { ".".into() } else { (*cell).into() };
    let is_row = cells.len() == width && !cells.iter().any(|cell| cell.contains(' '));
    is_row.then(|| cells.iter().map(filled).collect())
}

fn drawn_row(line: &str, width: Option<usize>) -> Vec<String> {
    let is_cell = |cell: &str| cell == "-1" || cell.chars().count() == 1;
    let table = width.and_then(|width| table_row(line, width));
    // Where no width is fixed, a bar may be a piece of pipe.
    let is_gap = |c: char| c.is_whitespace() || c == ',' || (c == '|' && width.is_some());
    let cells = |word: &str| match is_cell(word) {
        true => vec![word.to_owned()],
        false => word.chars().map(String::from).collect(),
    };
    let table = table.filter(|row| row.iter().all(|cell| is_cell(cell)));
    table.unwrap_or_else(|| line.split(is_gap).flat_map(cells).collect())
}

/// `rows`, or if there is only one, its cells in rows of `width`.
pub(crate) fn folded(rows: Rows, width: usize) -> Rows {
    match &rows[..] {
        [cells] if cells.len().is_multiple_of(width) => {
            cells.chunks(width).map(<[_]>::to_vec).collect()
        }
        _ => rows,
    }
}

/// `rows` as most notations write them: their cells joined by `gap`, and the rows by `/`.
pub(crate) fn joined(rows: &Rows, gap: &str) -> String {
    rows.iter().map(|row| row.join(gap)).collect::<Vec<_>>().join("/")
}
