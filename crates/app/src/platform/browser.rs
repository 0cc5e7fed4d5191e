//! A web page: uploads, downloads, local storage and links. `browser.js` does the page's side.

use js_sys::{Array, Uint8Array};
use wanderlab_study::{Error, Result, input};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::services::{Guide, Opened, Platform, Reply};
use crate::link;

#[wasm_bindgen(module = "/src/platform/browser.js")]
extern "C" {
    pub fn canvas() -> web_sys::HtmlCanvasElement;
    /// Puts the app in place of the page's message.
    pub fn ready();
    /// Puts a message in place of the app.
    pub fn fail(cause: &str);
    /// An array of the name and the bytes, or null if the user cancels.
    #[wasm_bindgen(catch)]
    async fn upload(most_bytes: f64) -> Result<JsValue, JsValue>;
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(catch)]
    fn recall(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn remember(key: &str, text: &str) -> Result<(), JsValue>;
    /// False if the browser refuses.
    #[wasm_bindgen(js_name = openTab)]
    fn open_tab(address: &str) -> bool;
    /// False if the user has been asked to copy it by hand.
    async fn copy(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = wantsLessMotion)]
    fn wants_less_motion() -> bool;
    /// The text, or null if the user cancels.
    async fn paste() -> JsValue;

    fn announce(text: &str);
    fn address() -> String;
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> String;
}

pub struct Browser;

impl Browser {
    /// Opens the scenario in the page's address, if it has one.
    pub fn follow_link(reply: Reply<Opened>) {
        let link = take_link();
        if !link.is_empty() {
            reply(link::decode(&link).map(|bytes| Opened { name: "the link".to_owned(), bytes }));
        }
    }
}

fn uploaded_file(name_and_bytes: &JsValue) -> Opened {
    let parts = Array::from(name_and_bytes);
    let name = parts.get(0).as_string().unwrap_or_default();
    let bytes = Uint8Array::new(&parts.get(1)).to_vec();
    Opened { name, bytes }
}

impl Platform for Browser {
    fn open(&self, reply: Reply<Opened>) {
        spawn_local(async {
            // One byte too many lets the reader tell that the file is too large.
            match upload(input::MAX_BYTES as f64 + 1.0).await {
                Ok(file) if file.is_null() => {}
                Ok(file) => reply(Ok(uploaded_file(&file))),
                Err(_) => reply(Err(Error::input("the browser could not read that file"))),
            }
        });
    }

    fn read_dropped(&self, file: egui::DroppedFileHandle, reply: Reply<Opened>) {
        spawn_local(async move {
            let name = file.path().display().to_string();
            let bytes = file.bytes_async().await.map_err(Error::input);
            reply(bytes.map(|bytes| Opened { name, bytes }));
        });
    }

    fn save(&self, name: String, content: Vec<u8>, reply: Reply<String>) {
        download(&name, &content);
        reply(Ok(name));
    }

    fn recall(&self, key: &str) -> Option<Vec<u8>> {
        recall(key).ok().flatten().map(String::into_bytes)
    }

    fn remember(&self, key: &str, content: &[u8]) -> Result<()> {
        remember(key, &String::from_utf8_lossy(content))
            .map_err(|_| Error::failure("the browser's storage is full or turned off"))
    }

    fn show_guide(&self, guide: Guide) -> Result<()> {
        let mut page = guide.file_name().to_owned();
        if guide == Guide::Examples {
            // Not every server turns a folder into its index.
            page += "/index.html";
        }
        if open_tab(&page) {
            Ok(())
        } else {
            Err(Error::failure("the browser blocked the new tab; allow pop-ups for this page"))
        }
    }

    fn copy_link(&self, link: String, reply: Reply<()>) {
        spawn_local(async move {
            if copy(&link).await.is_truthy() {
                reply(Ok(()));
            }
        });
    }

    fn wants_less_motion(&self) -> bool {
        wants_less_motion()
    }

    fn can_paste(&self) -> bool {
        true
    }

    fn paste(&self, reply: Box<dyn FnOnce(String) + Send>) {
        spawn_local(async {
            if let Some(text) = paste().await.as_string() {
                reply(text);
            }
        });
    }

    fn announce(&self, text: &str) {
        announce(text);
    }

    fn address(&self) -> Option<String> {
        Some(address())
    }
}
