//! `pintu serve`

use std::{
    io::{self, ErrorKind, Write},
    net::Ipv4Addr,
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, bail};
use clap::Args;
use pintu_image::Encoding;
use tokio::net::TcpListener;

use crate::game::{FramingOptions, GameOptions};

/// Serve the play page
#[derive(Args)]
#[command(after_help = "Examples:
  pintu serve
  pintu serve photo.jpg --size 4x4 --fit cover
  pintu serve --host 0.0.0.0    # for a phone on the same network")]
pub struct Serve {
    /// The picture to open on, in place of the built-in one
    picture: Option<PathBuf>,

    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1", value_name = "H")]
    host: String,

    /// The port to listen on; 0 takes any that is free
    #[arg(long, default_value_t = 8080, value_name = "N")]
    port: u16,

    #[command(flatten)]
    game: GameOptions,

    #[command(flatten)]
    framing: FramingOptions,
}

impl Serve {
    pub fn run(self) -> Result<ExitCode> {
        let grid = self.game.deal()?.grid();
        let picture =
            self.picture.as_ref().map(|path| self.framing.read(path, grid)).transpose()?;
        let jpeg = picture.map(|picture| picture.encode(Encoding::Jpeg));
        let router = pintu_web::router(self.game.attributes(), jpeg);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = self.listen().await?;
            let mut address = listener.local_addr()?;
            if address.ip().is_unspecified() {
                address.set_ip(Ipv4Addr::LOCALHOST.into());
            }
            writeln!(io::stdout(), "Pintu is at http://{address}/")?;
            eprintln!("Press Ctrl+C to stop.");
            axum::serve(listener, router).await?;
            Ok(ExitCode::SUCCESS)
        })
    }

    async fn listen(&self) -> Result<TcpListener> {
        let Self { host, port, .. } = self;
        match TcpListener::bind((host.as_str(), *port)).await {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                bail!("port {port} is in use; choose another with --port")
            }
            other => other.with_context(|| format!("cannot listen on {host}, port {port}")),
        }
    }
}
