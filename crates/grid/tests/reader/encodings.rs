//! From bytes to text.

use wanderlab_grid::file::decode;

use crate::{error, map};

#[test]
fn utf16_is_read_in_both_orders_and_named_without_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let encoded = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        assert_eq!(decode(&encoded("\u{FEFF}“S”\u{A0}“E”\r\n")).unwrap(), "“S”\u{A0}“E”\r\n");
        assert!(error(encoded("S.E")).contains("UTF-16 without its byte-order mark"));
    }
}

#[test]
fn what_windows_saves_in_other_locales_is_read() {
    assert_eq!(decode(b"\x93S\x94\xA0\x91E\x92").unwrap(), "“S”\u{A0}‘E’");
    assert_eq!(map(b"S\x85E"), "S...E");
    for (encoding, title) in [
        (encoding_rs::WINDOWS_1250, "Příliš žluťoučký kůň"),
        (encoding_rs::WINDOWS_1251, "Карта для третьего урока"),
        (encoding_rs::SHIFT_JIS, "わたしの迷路です"),
    ] {
        let text = format!("{title}\r\nS.E\r\n");
        assert_eq!(decode(&encoding.encode(&text).0).unwrap(), text);
    }
}

#[test]
fn marks_at_either_end_are_dropped() {
    assert_eq!(decode(b"\xEF\xBB\xBFS.E\r\n").unwrap(), "S.E\r\n");
    assert_eq!(map("S.E\r\n\x1A"), "S.E");
    assert_eq!(map("\u{FEFF}\u{FEFF}S\u{200B}.E"), "S.E");
}

#[test]
fn other_files_are_called_what_they_are() {
    assert!(error(b"PK\x03\x04\x14\0\0\0").contains("no workbook that can be read"));
    assert!(error(b"{\\rtf1 S.E}").contains("a document"));
    assert!(error(b"\x7FELF\x02\x01\x01\0\0\0\0\0").contains("not text"));
    assert!(error(b"\xFF\xFES\0E").contains("begins as UTF-16LE"));
}
