//! `boardgames completions` and `boardgames man`.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::failure::Result;

#[derive(Args)]
pub struct Completions {
    /// The shell to write them for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut command: Command) -> Result {
        // The generator panics on a closed pipe, so it writes to memory.
        let (mut script, name) = (Vec::new(), command.get_name().to_owned());
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Prints one page: the program's options, then the help of every command.
pub fn man(command: Command) -> Result {
    let (mut root, mut out) = (command.disable_help_subcommand(true), io::stdout().lock());
    root.build();
    let page = Man::new(root.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_options_section(&mut out)?;
    writeln!(out, ".SH COMMANDS")?;
    let mut commands: Vec<_> = root.get_subcommands().cloned().collect();
    commands.reverse();
    while let Some(command) = commands.pop() {
        commands.extend(command.get_subcommands().cloned().collect::<Vec<_>>().into_iter().rev());
        let name = command.get_bin_name().unwrap_or_default().to_owned();
        verbatim(
            &mut out,
            &format!(".SS \"{name}\""),
            &command.term_width(72).render_long_help().to_string(),
        )?;
    }
    let examples = root.get_after_help().map(ToString::to_string).unwrap_or_default();
    verbatim(&mut out, ".SH EXAMPLES", examples.trim_start_matches("Examples:\n"))?;
    let home =
        "BOARDGAMES_HOME  replaces the platform's folders for settings, saves, scores and tables";
    verbatim(&mut out, ".SH ENVIRONMENT", &format!("{home}\nNO_COLOR         turns colours off"))?;
    verbatim(
        &mut out,
        ".SH EXIT STATUS",
        "0 on success, 2 for bad usage or input, 1 for any other failure.",
    )
}

fn verbatim(out: &mut impl Write, heading: &str, text: &str) -> Result {
    writeln!(out, "{heading}\n.nf")?;
    for line in text.lines() {
        writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    Ok(writeln!(out, ".fi")?)
}
