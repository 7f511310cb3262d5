fn main() -> std::process::ExitCode {
    neondrop::main()
}
