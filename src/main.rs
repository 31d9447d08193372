fn main() -> std::process::ExitCode {
    tiltwing::main()
}
