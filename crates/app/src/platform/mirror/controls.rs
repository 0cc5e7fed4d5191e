//! The nodes of an AccessKit tree that say or do something, in reading order.

use std::collections::{HashMap, HashSet};

use egui::accesskit::{Action, Node, NodeId, Role, Toggled, TreeUpdate};
use serde::Serialize;

#[derive(Serialize)]
pub struct MirroredScreen {
    /// The title of the dialog that hides all else, if one is open.
    dialog: Option<String>,
    controls: Vec<Control>,
    focus: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Control {
    /// As text, since JavaScript's numbers are too short for it.
    id: String,
    /// One of the kinds in `mirror.js`.
    kind: &'static str,
    name: String,
    value: Option<String>,
    /// The least, the present and the greatest value of a slider or of progress.
    range: [Option<f64>; 3],
    step: Option<f64>,
    is_on: Option<bool>,
    is_disabled: bool,
    can_focus: bool,
    /// Its left, top, width and height, in points.
    bounds: [i32; 4],
}

struct Tree<'a>(HashMap<NodeId, &'a Node>);

impl MirroredScreen {
    /// egui sends the whole tree in each update.
    pub fn of(update: &TreeUpdate) -> Option<Self> {
        let tree = Tree(update.nodes.iter().map(|(id, node)| (*id, node)).collect());
        let mut in_order = Vec::new();
        tree.walk(update.tree.as_ref()?.root, &mut in_order);
        let dialog = in_order.iter().rfind(|(_, node)| node.is_modal()).copied();
        if let Some((id, _)) = dialog {
            // A list that drops down from the dialog is no child of it.
            let menus: Vec<NodeId> =
                in_order.iter().filter(|(_, node)| is_popup(node)).map(|&(id, _)| id).collect();
            in_order.clear();
            for root in [id].into_iter().chain(menus) {
                tree.walk(root, &mut in_order);
            }
            let mut seen = HashSet::new();
            in_order.retain(|&(id, _)| seen.insert(id));
        }
        Some(Self {
            dialog: dialog.map(|(_, node)| node.description().unwrap_or_default().to_owned()),
            controls: in_order.into_iter().filter_map(|(id, node)| tree.control(id, node)).collect(),
            focus: update.focus.0.to_string(),
        })
    }
}

fn is_popup(node: &Node) -> bool {
    matches!(node.role(), Role::Menu | Role::ListBox | Role::Dialog)
}

impl<'a> Tree<'a> {
    fn walk(&self, id: NodeId, in_order: &mut Vec<(NodeId, &'a Node)>) {
        let Some(&node) = self.0.get(&id).filter(|node| node.role() != Role::Tooltip) else { return };
        in_order.push((id, node));
        for &child in node.children() {
            self.walk(child, in_order);
        }
    }

    /// `None` for what only holds or decorates others.
    fn control(&self, id: NodeId, node: &Node) -> Option<Control> {
        let kind = kind_of(node)?;
        let name = self.name_of(node);
        if name.trim().is_empty() && kind != "progress" {
            return None;
        }
        let bounds = node.bounds()?;
        Some(Control {
            id: id.0.to_string(),
            kind,
            name,
            value: node.value().filter(|_| node.role() != Role::Label).map(str::to_owned),
            range: [node.min_numeric_value(), node.numeric_value(), node.max_numeric_value()],
            step: node.numeric_value_step(),
            is_on: node.toggled().map(|toggled| toggled == Toggled::True),
            is_disabled: node.is_disabled(),
            can_focus: node.supports_action(Action::Focus),
            bounds: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
                .map(|points| points.round() as i32),
        })
    }

    /// A picture's description is part of its name, as not every screen reader tells a description.
    fn name_of(&self, node: &Node) -> String {
        let own = if node.role() == Role::Label { node.value() } else { node.label() };
        let label = node.labelled_by().iter().filter_map(|id| self.0.get(id)?.value());
        let name = own.map_or_else(|| label.collect::<Vec<_>>().join(" "), str::to_owned);
        match node.description() {
            Some(description) if node.role() == Role::Image => format!("{name}. {description}"),
            _ => name,
        }
    }
}

fn kind_of(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Label if node.level().is_some() => "heading",
        Role::Label => "text",
        Role::Image => "image",
        Role::ScrollView => "panel",
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::ComboBox => "list",
        Role::Slider => "slider",
        Role::TextInput => "field",
        Role::MultilineTextInput => "area",
        Role::ProgressIndicator => "progress",
        Role::TextRun | Role::ScrollBar | Role::GenericContainer | Role::Window | Role::Dialog => {
            return None;
        }
        _ if node.supports_action(Action::Click) || node.role() == Role::Button => "button",
        _ => return None,
    })
}
