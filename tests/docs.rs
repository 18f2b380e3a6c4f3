//! Runs the `console` examples of the README and the manual, and compares what they print.

#[test]
fn the_examples_print_what_is_shown() {
    // The examples write folders. This is the only test in its process, so it may move elsewhere.
    let scratch = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&scratch).unwrap();
    let root = env!("CARGO_MANIFEST_DIR");
    // trycmd passes a file that it finds no example in.
    for page in ["README.md", "docs/commands.md"] {
        assert!(
            std::fs::read_to_string(format!("{root}/{page}"))
                .unwrap()
                .contains("```console\n$ warodds")
        );
    }
    trycmd::TestCases::new()
        .register_bin("warodds", std::path::Path::new(env!("CARGO_BIN_EXE_warodds")))
        .case(format!("{root}/README.md"))
        .case(format!("{root}/docs/*.md"));
}
