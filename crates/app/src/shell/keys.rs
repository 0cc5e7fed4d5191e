//! The shortcuts with Ctrl, or Cmd on a Mac. `platform/browser.js` keeps the same keys from the browser.

use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui};

use super::menus::Menu;
use crate::commands::{Command, ExperimentFile, LessonFile, Tab, TownFile, WormholeFile};

pub fn shortcut_of(command: Command) -> Option<KeyboardShortcut> {
    let key = match command {
        Command::Open => Key::O,
        Command::Save => Key::S,
        Command::ExportWormhole(WormholeFile::Picture)
        | Command::ExportTown(TownFile::Picture)
        | Command::ExportExperiment(ExperimentFile::Plot)
        | Command::ExportLesson(LessonFile::Worksheet) => Key::P,
        Command::ExportWormhole(WormholeFile::Figures)
        | Command::ExportTown(TownFile::Figures)
        | Command::ExportExperiment(ExperimentFile::Summary)
        | Command::ExportLesson(LessonFile::AnswerKey) => Key::E,
        Command::Undo => Key::Z,
        Command::Redo => Key::Y,
        Command::SwitchTo(Tab::Wormhole) => Key::Num1,
        Command::SwitchTo(Tab::Schelling) => Key::Num2,
        Command::SwitchTo(Tab::Lessons) => Key::Num3,
        _ => return None,
    };
    Some(KeyboardShortcut::new(Modifiers::COMMAND, key))
}

/// The command whose shortcut was pressed in this frame. No widget then sees those keys.
pub fn take_shortcut(ui: &Ui, file_menu: Menu) -> Option<Command> {
    let mut commands = [Tab::Wormhole, Tab::Schelling, Tab::Lessons].map(Command::SwitchTo).to_vec();
    commands.extend(file_menu.iter().map(|&(command, _)| command));
    // A field that is being typed in has an Undo of its own.
    if !ui.ctx().text_edit_focused() {
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)) {
            return Some(Command::Redo);
        }
        commands.extend([Command::Undo, Command::Redo]);
    }
    for command in commands {
        if let Some(shortcut) = shortcut_of(command)
            && ui.input_mut(|input| input.consume_shortcut(&shortcut))
        {
            // A field hands its text over when it loses the keyboard. On a new page the single keys should work.
            if ui.ctx().text_edit_focused() || matches!(command, Command::SwitchTo(_) | Command::Open) {
                ui.memory_mut(egui::Memory::stop_text_input);
            }
            return Some(command);
        }
    }
    None
}

/// What was pasted in this frame, unless it went into a field.
pub fn pasted_text(ui: &Ui) -> Option<String> {
    if ui.ctx().text_edit_focused() {
        return None;
    }
    ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(text) => Some(text.clone()),
            _ => None,
        })
    })
}
