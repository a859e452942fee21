/// A third of a large plan's work is allocation, and the static builds' musl is slow at that.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    polystack::cli::main()
}
