//! A scenario as the end of a web address: `1.`, then its file, compressed with zlib and in URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use wanderlab_present::words::thousands;
use wanderlab_study::{Error, Result};

const FORMAT: &str = "1.";
/// Some mail and course systems cut a link that is longer.
const LONGEST_SAFE: usize = 2000;
/// And most cut one that is longer than this.
const LONGEST: usize = 30_000;
const LARGEST_SCENARIO: usize = 32 << 20;
const BEST_COMPRESSION: u8 = 9;

pub fn encode(scenario: &str) -> Result<String> {
    let compressed = compress_to_vec_zlib(scenario.as_bytes(), BEST_COMPRESSION);
    let link = FORMAT.to_owned() + &URL_SAFE_NO_PAD.encode(compressed);
    if link.len() > LONGEST {
        return Err(Error::input("this scenario is too large for a link; save it, and share the file"));
    }
    Ok(link)
}

/// What to tell the user who has copied this whole address.
pub(crate) fn copied(link: &str) -> String {
    if link.len() <= LONGEST_SAFE {
        return "Copied a link. Paste it into a message.".to_owned();
    }
    let length = thousands(link.len() as u64);
    format!(
        "Copied a link of {length} characters. Some mail and course systems cut one so long; a saved file is safer."
    )
}

/// The scenario's file. zlib's checksum catches a link that was cut or altered.
pub fn decode(link: &str) -> Result<Vec<u8>> {
    // A sentence may end right after a link.
    let link = link.trim_end_matches(|mark: char| !mark.is_alphanumeric() && !"-_".contains(mark));
    let text = link.strip_prefix(FORMAT).ok_or_else(damaged)?;
    let compressed = URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged())?;
    decompress_to_vec_zlib_with_limit(&compressed, LARGEST_SCENARIO).map_err(|_| damaged())
}

fn damaged() -> Error {
    Error::input(
        "this link is damaged or incomplete, so its experiment was not opened; ask for the link again",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCENARIO: &str = "format = 1\nseed = 42\n\n[schelling]\nsize = 20\n";
    const FORMAT_1: &str = "1.eNpLyy_KTSxRsFUw5CpOTU0BMkyMuLiii5MzUnNyMvPSY7mKM6tSgcJGBlwALq0M-Q";

    #[test]
    fn format_1_opens() {
        assert_eq!(decode(FORMAT_1).unwrap(), SCENARIO.as_bytes());
        assert_eq!(decode(&format!("{FORMAT_1}).")).unwrap(), SCENARIO.as_bytes());
        assert_eq!(decode(&encode(SCENARIO).unwrap()).unwrap(), SCENARIO.as_bytes());
    }

    #[test]
    fn a_long_link_comes_with_a_warning() {
        assert!(!copied(&"x".repeat(2000)).contains("cut"));
        assert!(copied(&"x".repeat(2001)).contains("2,001 characters"));
    }

    #[test]
    fn a_cut_or_altered_link_is_never_misread() {
        for at in 0..FORMAT_1.len() {
            assert!(decode(&FORMAT_1[..at]).is_err(), "cut at {at}");
            let altered = format!("{}Q{}", &FORMAT_1[..at], &FORMAT_1[at + 1..]);
            assert!(decode(&altered).ok().is_none_or(|file| file == SCENARIO.as_bytes()), "altered at {at}");
        }
    }
}
