fn main() -> std::process::ExitCode {
    polystack::cli::main()
}
