//! A scenario as the end of a web address: `1.`, then its file, compressed with zlib and in URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use wanderlab_study::{Error, Result};

const FORMAT: &str = "1.";
/// Mail and chat programs cut longer links.
const LONGEST: usize = 30_000;
const LARGEST_SCENARIO: usize = 32 << 20;

pub fn encode(scenario: &str) -> Result<String> {
    let link = FORMAT.to_owned() + &URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(scenario.as_bytes(), 9));
    if link.len() > LONGEST {
        return Err(Error::input("this scenario is too large for a link; save it, and share the file"));
    }
    Ok(link)
}

/// The scenario's file. zlib's checksum catches a link that was cut or altered.
pub fn decode(link: &str) -> Result<Vec<u8>> {
    let packed = link.strip_prefix(FORMAT).and_then(|text| URL_SAFE_NO_PAD.decode(text).ok());
    packed.and_then(|packed| decompress_to_vec_zlib_with_limit(&packed, LARGEST_SCENARIO).ok()).ok_or_else(|| {
        Error::input("this link is damaged or incomplete, so its experiment was not opened; ask for the link again")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCENARIO: &str = "format = 1\nseed = 42\n\n[schelling]\nsize = 20\n";
    const FORMAT_1: &str = "1.eNpLyy_KTSxRsFUw5CpOTU0BMkyMuLiii5MzUnNyMvPSY7mKM6tSgcJGBlwALq0M-Q";

    #[test]
    fn format_1_opens() {
        assert_eq!(decode(FORMAT_1).unwrap(), SCENARIO.as_bytes());
        assert_eq!(decode(&encode(SCENARIO).unwrap()).unwrap(), SCENARIO.as_bytes());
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
