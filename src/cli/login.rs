//! `login`: signs in once, where that takes a person, and prints the token for the shell to export.

use std::io::{self, Write};

use anyhow::{Context, Result};
use secrecy::ExposeSecret;

use crate::clouds::session::{ArgumentNames, Arguments, DevicePrompt, Environment, Session};

#[derive(clap::Args)]
pub struct LoginArgs {
    /// The entry of clouds.yaml to sign in with, in place of OS_CLOUD or the OS_* variables
    #[arg(long, value_name = "NAME")]
    cloud: Option<String>,

    /// The shell that will read the output
    #[arg(long, value_enum, default_value = if cfg!(windows) { "powershell" } else { "sh" })]
    shell: Shell,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shell {
    /// Also bash and zsh
    Sh,
    Fish,
    Powershell,
}

impl Shell {
    fn export(self, name: &str, value: &str) -> String {
        let quoted = |escape: fn(char) -> Option<String>| -> String {
            let escaped = |character| escape(character).unwrap_or_else(|| character.to_string());
            value.chars().map(escaped).collect()
        };
        match self {
            Self::Sh => format!("export {name}='{}'\n", value.replace('\'', r"'\''")),
            Self::Fish => {
                let value = quoted(|it| r"'\".contains(it).then(|| format!(r"\{it}")));
                format!("set -gx {name} '{value}'\n")
            }
            // PowerShell ends a string at a typographic quote too.
            Self::Powershell => {
                let value = quoted(|it| "'‘’‚‛".contains(it).then(|| format!("{it}{it}")));
                format!("$env:{name} = '{value}'\n")
            }
        }
    }
}

/// Only the variables go to standard output, so that a shell can evaluate it.
pub async fn run(args: LoginArgs) -> Result<()> {
    let mut arguments = Arguments::new(ArgumentNames {
        cloud: "--cloud or OS_CLOUD",
        ..ArgumentNames::default()
    });
    arguments.cloud.clone_from(&args.cloud);
    // The token of an earlier login is what this one replaces.
    let environment = Environment::of_process().without(&["OS_TOKEN", "OS_AUTH_TOKEN"]);
    let show = |DevicePrompt { address, code }| {
        eprintln!("To sign in, open {address}\nThe code is {code}");
    };
    let session = Session::new(arguments, environment);
    let sign_in = session.signed_in_with_prompt(show).await?;
    let token = (sign_in.token.as_ref())
        .context("these settings get no token from Keystone, and need no login")?;

    if let (Some(user), Some(end)) = (&sign_in.user_name, sign_in.expires_at) {
        eprintln!("Signed in as {user:?} until {end:.0}.");
    }
    let mut output = args.shell.export("OS_TOKEN", token.expose_secret());
    if let Some(cloud) = &args.cloud {
        output += &args.shell.export("OS_CLOUD", cloud);
    }
    Ok(io::stdout().write_all(output.as_bytes())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quoting() {
        let written = |shell: Shell| shell.export("A", r"$(x) it's’ \");
        assert_eq!(written(Shell::Sh), "export A='$(x) it'\\''s’ \\'\n");
        assert_eq!(written(Shell::Fish), "set -gx A '$(x) it\\'s’ \\\\'\n");
        assert_eq!(written(Shell::Powershell), "$env:A = '$(x) it''s’’ \\'\n");
    }
}
