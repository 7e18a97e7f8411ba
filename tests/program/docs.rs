//! The commands that the docs show are run, each page in a folder of its own.
//!
//! A `sh` block is run, unless it ends a line with `# slow`; then its arguments are only checked.
//! In a `console` block, what follows a `$` line must be that command's output.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::run::{BINARY, has_python};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain([Path::new(ROOT).join("README.md")]).collect()
}

/// Runs `script` as a reader would, in a copy of the parts of a checkout that commands name.
fn shell(script: &str, folder: &Path) -> String {
    let path =
        format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut sh = Command::new("sh");
    sh.args(["-ec", script]).current_dir(folder).stdin(Stdio::null());
    let output = sh
        .env("PATH", path)
        .env("BOARDGAMES_HOME", folder)
        .env("LC_ALL", "C.UTF-8")
        .output()
        .unwrap();
    assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_commands_work() {
    let mut count = 0;
    for page in pages() {
        let (folder, text) = (TempDir::new().unwrap(), fs::read_to_string(page).unwrap());
        std::os::unix::fs::symlink(format!("{ROOT}/examples"), folder.path().join("examples"))
            .unwrap();
        for (kind, block) in
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            let commands = block.lines().filter(|line| {
                kind == "sh" && line.contains("boardgames ") && !line.starts_with("cargo")
            });
            for line in commands
                .filter(|line| !line.contains("python3") || has_python())
                .inspect(|_| count += 1)
            {
                match line.split_once(" # slow") {
                    Some((slow, _)) => shell(
                        &format!("{} --help", slow.split(" > ").next().unwrap()),
                        folder.path(),
                    ),
                    None => shell(line, folder.path()),
                };
            }
            for (line, output) in block
                .split("$ ")
                .filter(|_| kind == "console")
                .filter_map(|run| run.split_once('\n'))
            {
                assert_eq!(shell(line, folder.path()), output, "{line}");
            }
        }
    }
    assert!(count > 20, "only {count} commands were found");
}

#[test]
fn the_links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let heading = format!("# {}\n", anchor.replace('-', " "));
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .to_lowercase()
                    .replace('-', " ")
                    .contains(&heading)
            };
            assert!(
                target.exists() && (anchor.is_empty() || has_heading()),
                "{}: {link}",
                page.display()
            );
        }
    }
}

/// Rustdoc runs this example and hides its lines that start with `#`. A web page shows them.
#[test]
fn the_example_of_the_core_is_a_whole_program_as_shown() {
    let text = fs::read_to_string(format!("{ROOT}/crates/core/README.md")).unwrap();
    let example = text.split("```").nth(1).unwrap();
    assert!(example.contains("fn main()"), "{example}");
    assert!(!example.lines().any(|line| line.trim_start().starts_with("# ")), "{example}");
}
