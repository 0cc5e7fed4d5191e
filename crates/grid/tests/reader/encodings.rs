//! From bytes to text.

use wanderlab_grid::reader::decode;

use crate::{error, map};

#[test]
fn utf16_is_read_in_both_orders_with_or_without_its_mark() {
    for text in ["S", "“S”\u{A0}“E”\r\n"] {
        for mark in ["", "\u{FEFF}"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = format!("{mark}{text}").encode_utf16().flat_map(order).collect();
                assert_eq!(decode(&bytes).unwrap(), text);
            }
        }
    }
}

#[test]
fn what_is_not_utf8_is_windows_1252() {
    assert_eq!(decode(b"\x93S\x94\xA0\x91E\x92").unwrap(), "“S”\u{A0}‘E’");
}

#[test]
fn marks_at_either_end_are_dropped() {
    assert_eq!(decode(b"\xEF\xBB\xBFS.E\r\n").unwrap(), "S.E\r\n");
    assert_eq!(map("S.E\r\n\x1A"), "S.E");
    assert_eq!(map("\u{FEFF}\u{FEFF}S\u{200B}.E"), "S.E");
}

#[test]
fn other_files_are_called_what_they_are() {
    assert!(error(b"PK\x03\x04\x14\0\0\0").contains("a workbook"));
    assert!(error(b"{\\rtf1 S.E}").contains("a document"));
    assert!(error(b"\x7FELF\x02\x01\x01\0\0\0\0\0").contains("not text"));
    assert!(error(b"\xFF\xFES\0E").contains("begins as UTF-16LE"));
}
