/// Which of the two kinds of refusal this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// Unreadable, or below its range.
    InvalidInput,
    /// Past a limit.
    TooLarge,
}

impl Code {
    /// The `code` of the error that JavaScript sees.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InvalidInput => "invalid-input",
            Self::TooLarge => "too-large",
        }
    }
}

/// An input turned down, with a message that names the value, the cause and what would work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    pub message: String,
}

impl Refusal {
    pub fn invalid(message: String) -> Self {
        Self { code: Code::InvalidInput, message }
    }

    pub fn too_large(message: String) -> Self {
        Self { code: Code::TooLarge, message }
    }
}

#[cfg(feature = "js")]
impl From<Refusal> for wasm_bindgen::JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = js_sys::Error::new(&refusal.message);
        // Setting a property of a new object cannot fail.
        let _ = js_sys::Reflect::set(&error, &"code".into(), &refusal.code.as_str().into());
        error.into()
    }
}
