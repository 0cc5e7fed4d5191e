//! Settings in messages, called as the screen calls them.

use wanderlab_study::{schelling, wormhole};

/// `lower red_share` becomes `lower “Share of reds”`. A key that is quoted from a file stays as it is written.
pub(super) fn with_labels(message: &str) -> String {
    let is_in_name = |character: char| character.is_alphanumeric() || character == '_';
    let mut spelled = String::new();
    let mut rest = message;
    for piece in message.split_inclusive(|character| !is_in_name(character)) {
        let name = piece.trim_end_matches(|character| !is_in_name(character));
        let after = &rest[name.len()..];
        let is_from_file = after.trim_start().starts_with(['=', ':']) || after.starts_with('\'');
        let is_word = spelled.is_empty() || spelled.ends_with([' ', '(']);
        match label_of(name).filter(|_| is_word && !is_from_file && !is_file_name(after)) {
            Some(label) => spelled += &format!("“{label}”{}", &piece[name.len()..]),
            None => spelled += piece,
        }
        rest = &rest[piece.len()..];
    }
    spelled
}

fn is_file_name(after_name: &str) -> bool {
    after_name.strip_prefix('.').is_some_and(|ending| ending.starts_with(char::is_alphanumeric))
}

/// A name of one word, such as `size`, reads as plain English already.
fn label_of(name: &str) -> Option<&'static str> {
    if !name.contains('_') {
        return None;
    }
    let of_towns = schelling::SETTINGS.iter().map(|setting| (setting.name, setting.label));
    let of_wormholes = wormhole::SETTINGS.iter().map(|setting| (setting.name, setting.label));
    of_towns.chain(of_wormholes).find(|&(own, _)| own == name).map(|(_, label)| label)
}

#[cfg(test)]
mod tests {
    use super::{label_of, with_labels};

    #[test]
    fn a_setting_is_called_by_its_label_unless_a_file_is_quoted() {
        let label = label_of("max_rounds").unwrap();
        assert_eq!(with_labels("give max_rounds, for more"), format!("give “{label}”, for more"));
        for kept in
            ["line 3: max_rounds: no number", "like max_rounds = 5", "'max_rounds'", "max_rounds.toml"]
        {
            assert_eq!(with_labels(kept), kept);
        }
    }
}
