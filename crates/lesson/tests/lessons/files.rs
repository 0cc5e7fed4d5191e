//! Reading a lesson's file, and its two pages.

use wanderlab_lesson::{Lesson, Subject, Tool, answer_key, worksheet};
use wanderlab_study::Control;

const FORMAT_1: &str = include_str!("../fixtures/format-1.toml");
const FORMAT_2: &str = include_str!("../fixtures/format-2.toml");

fn read(text: &str) -> Result<Lesson, String> {
    Lesson::read(text.as_bytes()).map(|(lesson, _)| lesson).map_err(|error| error.message)
}

#[test]
fn format_1_opens_whole_however_it_was_saved() {
    let lesson = read(FORMAT_1).unwrap();
    let [town, ship] = &lesson.steps[..] else { panic!() };
    assert_eq!(town.paragraphs, ["One paragraph, on two lines.", "And another."]);
    assert_eq!(town.tools, [Tool::Run, Tool::Rules, Tool::Figures]);
    assert_eq!(town.seed, 42);
    assert_eq!(ship.seed, 1);
    assert_eq!(town.prediction.as_ref().unwrap().cuts, [60.0, 80.0]);
    assert!(matches!(&town.subject, Subject::Town(table) if table.given.resolve().unwrap().size == 20));
    let notepad: Vec<u8> = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let (from_notepad, _notes) = Lesson::read(&notepad).unwrap();
    assert_eq!(from_notepad.steps, lesson.steps);
}

#[test]
fn a_slip_is_named_with_its_line() {
    for (old, new, expected) in [
        (
            "lesson_format = 1",
            "lesson_format = 3\nnovelty = 1",
            "line 1, column 17: lesson_format: this lesson has format 3",
        ),
        ("then =", "than =", "line 13, column 1: 'than' is not a known key (did you mean then?)"),
        ("\"rules\"", "\"fleet\"", "line 12, column 17: tools: fleet is a tool for a map"),
        ("\"rules\"", "\"rule\"", "'rule' is not a known tool"),
        ("\"run\", ", "", "add run or step to its tools"),
        ("\"same_percent\"", "\"unhappy_blues\"", "is not a known figure"),
        ("[60, 80]", "[80, 60]", "line 20, column 8: cuts: each cut must be above the last"),
        ("[60, 80]", "[60]", "line 20, column 8: cuts: give one cut between each two choices, which is 2"),
        (", \"60% to 80%\", \"Over 80%\"", "", "line 19, column 11: choices: give 2 to 8"),
        ("size = 20", "seed = 3", "line 23, column 8: seed: this key belongs under [[step]]"),
        ("seed = 42", "size = 9", "line 14, column 8: size: this key belongs under [step.schelling]"),
        ("[step.prediction]", "", "this key belongs under [step.prediction]"),
        ("[step.wormhole]", "[wormhole]", "write this heading as [step.wormhole]"),
        ("[[step]]", "[step]", "line 5: a step begins with [[step]]"),
        ("[[step]]\ntitle = \"A ship", "title = \"A ship", "title belongs right under its own line [[step]]"),
        (
            "[step.wormhole]",
            "[step.wormhole]\n[step.wormhole]",
            "line 31: this step has [step.wormhole] already",
        ),
        ("another.\"\"\"", "another.", "line 7: text begins with \"\"\" and never ends"),
        ("It sorts itself", "It \"sorts\" itself", "line 13: then needs a \" at each end and none within"),
        ("It sorts itself", "It sorts\nitself", "line 13: then needs a \" at each end"),
        ("size = 20", "size = = 20", "this is not TOML"),
        ("size = 20", "size = 2", "choose from 3 to 4096"),
        ("size = 20", "size = 2", "line 23, column 8: size:"),
        ("\"S..E\"", "\"S...\"", "exit"),
        ("\"A ship\"", "\" \"", "this is empty"),
        ("title = \"A ship\"", "", "the key title is missing"),
        ("[step.wormhole]\nmap = \"S..E\"", "", "add [step.schelling] or [step.wormhole]"),
    ] {
        let message = read(&FORMAT_1.replace(old, new)).unwrap_err();
        assert!(message.contains(expected), "{new}: {message}");
    }
}

#[test]
fn the_worksheet_asks_and_only_the_key_answers() {
    let lesson = read(FORMAT_1).unwrap();
    let sheet = worksheet(&lesson).unwrap();
    let key = answer_key(&lesson).finish(&Control::default()).unwrap();
    for page in [&sheet, &key] {
        assert!(page.contains("A &lt;short&gt; lesson"));
        assert!(page.contains("How alike?"));
    }
    assert!(sheet.contains("C. Over 80%"));
    assert!(!sheet.contains("It sorts itself"));
    for answer in ["<b>B. 60% to 80%</b>", "(Seed 42)", "The voyage took"] {
        assert!(key.contains(answer), "{answer}");
    }
}

#[test]
fn the_key_plays_the_rules_to_try_in_place_of_the_towns_own() {
    let key = answer_key(&read(FORMAT_2).unwrap()).finish(&Control::default()).unwrap();
    assert_eq!(key.matches("Outcome:").count(), 2);
    assert!(key.contains("55.3%") && key.contains("78.9%"), "{key}");
}

#[test]
fn rules_that_the_class_could_not_try_are_refused() {
    for (old, new, expected) in [
        ("\"rules\", ", "", "only in a town with the tools rules and run"),
        ("[[15, 100], [34, 100]]", "[15, 100]", "give a list of rules"),
        ("[15, 100]", "[90, 15]", "the lower bound exceeds the upper"),
        ("[15, 100]", "[15, 400]", "line 7, column 17: rules_to_try"),
    ] {
        let message = read(&FORMAT_2.replace(old, new)).unwrap_err();
        assert!(message.contains(expected), "{new}: {message}");
    }
}

#[test]
fn files_are_named_after_the_title_in_any_script() {
    for (title, name) in [
        ("Schelling's story", "worksheet-schellings-story.html"),
        ("Año 9: ¿A/B?", "worksheet-año-9-a-b.html"),
        ("???", "worksheet.html"),
    ] {
        let lesson = read(&FORMAT_2.replace("Milder wishes", title)).unwrap();
        assert_eq!(lesson.file_name("worksheet", "html"), name);
    }
}
