//! Plain JavaScript values, made without serde, which the core module cannot afford.

use wasm_bindgen::prelude::*;

use crate::{Detail, Message, Refusal};

#[wasm_bindgen]
extern "C" {
    type Object;
    #[wasm_bindgen(constructor)]
    fn new() -> Object;
    #[wasm_bindgen(js_name = Error)]
    fn error(message: &str) -> Object;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Object, name: &str, value: &JsValue);
}

fn with(object: Object, fields: &[(&str, JsValue)]) -> JsValue {
    for (name, value) in fields {
        object.set(name, value);
    }
    object.into()
}

/// An object with these fields.
pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    with(Object::new(), fields)
}

/// An error for work that failed through no fault of its input.
pub fn failure(reason: &str, english: &str) -> JsValue {
    with(error(english), &[("reason", reason.into())])
}

fn with_message(target: Object, message: &Message) -> JsValue {
    let details = Object::new();
    for (name, detail) in &message.details {
        let value = match detail {
            Detail::Number(number) => (*number).into(),
            Detail::Typed(typed) => object(&[("typed", typed.into())]),
            Detail::Label([name, _]) => object(&[("label", name.into())]),
            Detail::Sentence(sentence) => with_message(Object::new(), sentence),
        };
        details.set(name, &value);
    }
    with(target, &[("reason", message.reason.into()), ("details", details.into())])
}

impl From<Refusal> for JsValue {
    fn from(Refusal { code, message }: Refusal) -> Self {
        let error = error(&message.to_string());
        error.set("code", &code.as_str().into());
        with_message(error, &message)
    }
}
