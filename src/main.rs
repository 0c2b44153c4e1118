//! The `chuhe` program.

fn main() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return chuhe::cli::main();
    #[cfg(target_arch = "wasm32")]
    return std::process::ExitCode::FAILURE;
}
