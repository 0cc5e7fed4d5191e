//! The tables of settings, and the manual's page that is made from them.

use std::path::Path;

use wanderlab_schelling::Colour;
use wanderlab_study::schelling::figures::{self, Figure};
use wanderlab_study::setting::Setting;
use wanderlab_study::{schelling, wormhole};

const OPENING: &str = "\
# Settings and figures

A setting has the same name in scenario files, in Python and in `--vary`. Its flag has `-` for `_`.

The *core* settings are those of each model as it was ordered. A sweep's tables always state them, and any
other setting only where it is set or varied.
";

const FURTHER_COLOURS: &str = "
## Further colours

Blue, yellow, purple, orange, teal and magenta have settings and figures as red and green do: `blues`, `blue_rule`, \
`unhappy_blues` and so on.
";

fn setting_row<S: Default>(setting: &Setting<S>) -> String {
    let Setting { name, help, .. } = setting;
    let value = setting.placeholder().replace('|', "`, `");
    let default = setting.default_value().map_or(String::new(), |value| format!("`{value}`"));
    let core = if setting.is_core { "Yes" } else { "" };
    format!("| `{name}` | `{value}` | {default} | {help} | {core} |\n")
}

fn section<'a, S: Default + 'a>(title: &str, settings: impl Iterator<Item = &'a Setting<S>>) -> String {
    let rows: String = settings.map(setting_row).collect();
    format!("\n## {title}\n\n| Name | Value | Default | Meaning | Core |\n|---|---|---|---|---|\n{rows}")
}

fn section_of_topic(topic: &str) -> String {
    let is_told = |setting: &&Setting<_>| {
        let is_of_further_colour = schelling::colour_of(setting.name).is_some() && !setting.is_core;
        setting.topic == topic && !is_of_further_colour
    };
    section(&format!("Schellingdale: {}", topic.to_lowercase()), schelling::SETTINGS.iter().filter(is_told))
}

fn section_of_figures() -> String {
    let row =
        |figure: &Figure| format!("| `{}` | {} |\n", figure.name, figure.definition.replace('|', "\\|"));
    let rows: String = figures::of_a_run(&[Colour::Red, Colour::Green]).map(row).collect();
    format!("\n## A town's figures\n\n| Name in JSON, CSV and Python | Definition |\n|---|---|\n{rows}")
}

#[test]
fn the_page_of_settings_is_that_of_the_tables() {
    let mut page = OPENING.to_owned();
    page += &section("The wormhole", wormhole::SETTINGS.iter());
    page.extend(schelling::TOPICS.map(section_of_topic));
    page += FURTHER_COLOURS;
    page += &section_of_figures();

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/settings.md");
    if std::env::var_os("WANDERLAB_REWRITE").is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(stored == page, "docs/settings.md is out of date; run this test with WANDERLAB_REWRITE=1");
}

#[test]
fn the_settings_stand_in_the_order_of_their_topics() {
    let mut topics: Vec<&str> = schelling::SETTINGS.iter().map(|setting| setting.topic).collect();
    topics.dedup();
    assert_eq!(topics, schelling::TOPICS);
}
