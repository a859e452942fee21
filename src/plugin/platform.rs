//! Everything that differs between operating systems.

use std::env::consts;

pub use system::*;

/// This platform as the CLIs name it, such as `linux_amd64`.
pub fn name() -> String {
    let os = match consts::OS {
        "macos" => "darwin",
        other => other,
    };
    let arch = match consts::ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    format!("{os}_{arch}")
}

#[cfg(unix)]
mod system {
    use std::{
        fs::Permissions,
        io,
        os::unix::{fs::PermissionsExt, process::parent_id},
        path::PathBuf,
        time::Duration,
    };

    use tokio::{
        net::{UnixListener, UnixStream},
        signal::unix::{SignalKind, signal},
    };

    pub const NETWORK: &str = "unix";

    /// A socket in a folder that only this user can enter.
    pub struct Listener {
        pub address: String,
        socket: UnixListener,
        _folder: tempfile::TempDir,
    }

    impl Listener {
        pub async fn bind() -> io::Result<Self> {
            let folder = tempfile::Builder::new()
                .prefix("plugin")
                .permissions(Permissions::from_mode(0o700))
                .tempdir()?;
            let path = folder.path().join("s");
            Ok(Self {
                socket: UnixListener::bind(&path)?,
                address: path.display().to_string(),
                _folder: folder,
            })
        }

        pub async fn accept(&self) -> io::Result<UnixStream> {
            Ok(self.socket.accept().await?.0)
        }
    }

    /// Ignores the signals that reach the CLI's whole process group, while the result lives.
    pub fn ignore_interrupts() -> io::Result<impl Sized> {
        Ok([
            signal(SignalKind::interrupt())?,
            signal(SignalKind::terminate())?,
        ])
    }

    /// Ends when the process that is the parent now has gone.
    pub fn parent_exit() -> impl Future<Output = ()> {
        let parent = parent_id();
        async move {
            while parent_id() == parent {
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
        }
    }

    /// The folder that both CLIs search for providers without being told to.
    pub fn user_mirror() -> Option<PathBuf> {
        Some(std::env::home_dir()?.join(".terraform.d/plugins"))
    }
}

#[cfg(windows)]
mod system {
    use std::{io, path::PathBuf};

    use tokio::net::{TcpListener, TcpStream};

    pub const NETWORK: &str = "tcp";

    /// A loopback port.
    pub struct Listener {
        pub address: String,
        socket: TcpListener,
    }

    impl Listener {
        pub async fn bind() -> io::Result<Self> {
            let socket = TcpListener::bind("127.0.0.1:0").await?;
            Ok(Self {
                address: socket.local_addr()?.to_string(),
                socket,
            })
        }

        pub async fn accept(&self) -> io::Result<TcpStream> {
            let (stream, _) = self.socket.accept().await?;
            stream.set_nodelay(true)?;
            Ok(stream)
        }
    }

    /// Ignores the Ctrl-C that reaches every process of the console, while the result lives.
    pub fn ignore_interrupts() -> io::Result<impl Sized> {
        tokio::signal::windows::ctrl_c()
    }

    /// Never ends: the standard library cannot name a Windows process's parent.
    pub fn parent_exit() -> impl Future<Output = ()> {
        std::future::pending()
    }

    /// The folder that both CLIs search for providers without being told to.
    pub fn user_mirror() -> Option<PathBuf> {
        Some(
            PathBuf::from(std::env::var_os("APPDATA")?)
                .join("terraform.d")
                .join("plugins"),
        )
    }
}
