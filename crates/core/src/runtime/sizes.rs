//! The rules of Connect Four, which has one type for 7x6 and another for the other sizes.

use std::borrow::Cow;
use std::fmt::Display;

use crate::games::connect4::sized::Board;
use crate::rules::Rules;
use crate::{SetupError, Size};

/// `rules` with a `size` only if that is not 7x6, and then with their board in notation.
pub(super) fn settled(rules: &Rules) -> Result<Cow<'_, Rules>, SetupError> {
    if rules.is_empty() {
        return Ok(Cow::Borrowed(rules));
    }
    let fault = |name, cause: &dyn Display| SetupError::new(format!("{name}: {cause}"));
    let mut settled = rules.clone();
    let size: Option<Size> = serde_json::from_value(settled.remove("size").unwrap_or_default())
        .map_err(|cause| fault("size", &cause))?;
    let empty = size.map(Board::new).transpose()?.unwrap_or_default();
    let (size, text) = (empty.size(), rules.get("board").and_then(|board| board.as_str()));

    // The size is never taken from the board, or a lost row would pass unnoticed.
    if let Some(Ok(found)) = text.map(|text| text.parse().map(|board: Board| board.size()))
        && found != size
    {
        let (rows, columns) = (size.height(), size.width());
        let fix =
            format!("it is {found}: write {rows} rows of {columns}, or give the size {found}");
        return Err(fault("board", &fix));
    }
    if empty.standard().is_none() {
        settled.insert("size".into(), size.to_string().into());
        if let Some(text) = text {
            let board = empty.read(text).map_err(|cause| fault("board", &cause))?;
            settled.insert("board".into(), board.to_string().into());
        }
    }
    Ok(Cow::Owned(settled))
}
