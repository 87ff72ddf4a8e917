use serde_json::{Value, json};

use super::envelope::Stored;

/// The most that can be read from damaged copies of a record. Each field comes from the last copy in which it is
/// sound, and a list loses only its bad items.
pub fn salvage<'a, T: Stored + Default>(copies: impl IntoIterator<Item = &'a Value>) -> T {
    let blank = json!(T::default());
    let is_sound = |name: &str, field: &Value| {
        let mut trial = blank.clone();
        trial[name] = field.clone();
        T::deserialize(&trial).is_ok()
    };

    let mut salvaged = blank.clone();
    for (name, field) in copies.into_iter().filter_map(Value::as_object).flatten() {
        let field = match field {
            Value::Array(items) => items.iter().filter(|item| is_sound(name, &json!([item]))).cloned().collect(),
            other => other.clone(),
        };
        if is_sound(name, &field) {
            salvaged[name] = field;
        }
    }
    T::deserialize(&salvaged).expect("every field is sound")
}
