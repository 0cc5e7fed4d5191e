//! Any bytes give either a grid that reads back from its plain rows, or a message that is fit to print.

#![no_main]

use wanderlab_grid::reader::{Subject, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (subject, letters) in [(Subject::Map, &b"S.XEA"[..]), (Subject::Board, b"RG.")] {
        match read(bytes, subject) {
            Ok((grid, notes)) => {
                assert_eq!(grid.letters.len(), (grid.rows() * grid.columns) as usize);
                assert!(grid.letters.iter().all(|letter| letters.contains(letter)));
                let plain = grid.letters.chunks(grid.columns as usize).collect::<Vec<_>>().join(&b'\n');
                assert_eq!(read(&plain, subject), Ok((grid, Vec::new())));
                notes.iter().for_each(|note| assert_printable(note));
            }
            Err(error) => assert_printable(&error.to_string()),
        }
    }
});

fn assert_printable(message: &str) {
    assert!(message.chars().count() < 600 && !message.contains(char::is_control), "{message:?}");
}
