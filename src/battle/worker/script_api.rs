//! Calling into a script's runtime, through the functions of `js/api.js`.

use rquickjs::function::{Args, IntoArgs};
use rquickjs::{Ctx, FromJs, Function, Object};

use crate::battle::call::ZoneView;
use crate::game::battle::zone::Role;

/// The result of running some JavaScript. After an error, the context holds what was thrown.
pub type JsResult<T> = rquickjs::Result<T>;

/// The number of arguments that a [`ZoneView`] is passed as.
const VIEW_ARGUMENTS: usize = 7;

/// The object that `js/api.js` defines. Each of its functions is described there.
pub struct ScriptApi<'js>(pub Object<'js>);

impl<'js> ScriptApi<'js> {
    /// Returns the context that the script runs in.
    pub fn ctx(&self) -> &Ctx<'js> {
        self.0.ctx()
    }

    /// Calls the function `name`.
    pub fn call<T: FromJs<'js>>(&self, name: &str, arguments: impl IntoArgs<'js>) -> JsResult<T> {
        let function: Function = self.0.get(name)?;
        function.call(arguments)
    }

    /// Calls the function `name`, which returns a string.
    pub fn call_for_text(&self, name: &str) -> JsResult<String> {
        self.call(name, ()).map(to_rust_string)
    }

    /// Calls the function `name` with `numbers` and then the fields of `view`. Together they are
    /// more arguments than a tuple can pass.
    pub fn call_with_view<T: FromJs<'js>, const N: usize>(
        &self,
        name: &str,
        numbers: [u32; N],
        view: ZoneView,
    ) -> JsResult<T> {
        let mut arguments = Args::new(self.ctx().clone(), N + VIEW_ARGUMENTS);
        arguments.push_args(numbers)?;
        arguments.push_arg(view.role == Role::Batting)?;
        arguments.push_args([view.strikes, view.balls, view.outs, view.runners])?;
        arguments.push_args([view.runs.own, view.runs.opponent])?;
        let function: Function = self.0.get(name)?;
        function.call_arg(arguments)
    }
}

/// Returns a script's string as Rust's. Half an emoji is valid in JavaScript and not in Rust, so
/// it is replaced.
pub fn to_rust_string(text: rquickjs::String) -> String {
    text.to_string_lossy().unwrap_or_default()
}
