//! Writes the JavaScript glue and types for a module built with wasm-bindgen.
//!
//! Calling the library keeps the glue at the version that `Cargo.lock` pins, with nothing to install.

use std::process::ExitCode;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, directory] = arguments.as_slice() else {
        eprintln!("usage: chuhe-bindgen MODULE.wasm OUTPUT_DIRECTORY");
        return ExitCode::FAILURE;
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).typescript(true).omit_default_module_path(true).remove_producers_section(true);
    match bindgen.web(true).and_then(|bindgen| bindgen.generate(directory)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("chuhe-bindgen: {error:#}");
            ExitCode::FAILURE
        }
    }
}
