//! Writes the TypeScript that describes the backend to the page.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use serde::Serialize;
use ts_rs::{Config, TS, TypeVisitor};

use crate::commands;
use crate::error::CommandError;
use crate::views::{View, facts};

/// The contents of `ui/src/generated/backend.ts`.
pub fn typescript() -> String {
    let mut bindings = Bindings::default();
    commands::describe(&mut bindings);
    bindings.visit::<CommandError>();
    let constants = [
        bindings.constant("MAP", facts::map()),
        bindings.constant("ARMY", facts::army()),
        bindings.constant("LEVELS", facts::levels()),
        bindings.constant("LIMITS", facts::LIMITS),
        bindings.constant("VERSION", env!("CARGO_PKG_VERSION").to_owned()),
        bindings.constant("FIRST_VIEW", View::default()),
        bindings.constant("SETUP_TO_MEND", crate::model::Lesson::setup_to_mend()),
    ];
    let declarations: String = bindings.declarations.into_values().map(|line| format!("export {line}\n")).collect();
    format!(
        "// Generated from the Rust types by `npm run bindings`. Do not edit.\n\n\
         {declarations}\nexport interface Commands {{\n{}}}\n\n{}",
        bindings.commands,
        constants.concat()
    )
}

#[derive(Default)]
pub struct Bindings {
    config: Config,
    visited: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
    commands: String,
}

impl Bindings {
    /// The type's name in TypeScript. It and all that it uses will be declared.
    pub fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    pub fn command<Reply: TS + 'static>(&mut self, name: &str, arguments: &[(&str, String)]) {
        let arguments: String = arguments.iter().map(|(name, ty)| format!(" {name}: {ty};")).collect();
        let reply = self.name::<Reply>();
        self.commands += &format!("  {name}: {{ arguments: {{{arguments} }}; reply: {reply} }};\n");
    }

    fn constant<T: TS + Serialize + 'static>(&mut self, name: &str, value: T) -> String {
        let json = serde_json::to_string(&value).expect("constants are plain data");
        format!("export const {name}: {} = {json};\n", self.name::<T>())
    }
}

impl TypeVisitor for Bindings {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if self.visited.insert(TypeId::of::<T>()) {
            if T::output_path().is_some() {
                self.declarations.insert(T::ident(&self.config), T::decl(&self.config));
            }
            T::visit_generics(self);
            T::visit_dependencies(self);
        }
    }
}
