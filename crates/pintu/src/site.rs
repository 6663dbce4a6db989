//! `pintu site`, and the options that it shares with `pintu serve`.

use std::{fs, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Args;
use pintu_files::output;
use pintu_image::Encoding;
use pintu_serve::{GameOptions, WebAddress};
use pintu_site::{Files, Links, Photo, pictures_of};

use crate::{album, game::FramingOptions};

/// How the play page says whose it is.
const GENERATOR: &str = r#"<meta name="generator" content="Pintu">"#;

// The game that the play page opens on.
#[derive(Args)]
pub struct PageOptions {
    /// The picture to open on, in place of the built-in one, or a folder of photos to offer
    picture: Option<PathBuf>,

    #[command(flatten)]
    game: GameOptions,

    #[command(flatten)]
    framing: FramingOptions,
}

impl PageOptions {
    pub fn files(&self, links: Links) -> Result<Files> {
        let grid = self.game.deal()?.grid();
        let is_folder = self.picture.as_ref().is_some_and(|path| path.is_dir());
        let photos = match (&self.picture, self.game.pieces()) {
            (None, _) => Vec::new(),
            (Some(folder), count) if is_folder => {
                album::read(folder, &self.framing, count.unwrap_or_default())?
            }
            (Some(path), Some(count)) => {
                vec![album::photo(&self.framing.read_for_jigsaw(path, count)?)?]
            }
            (Some(path), None) => {
                let jpeg = self.framing.read(path, grid)?.encode(Encoding::Jpeg);
                vec![Photo { jpeg, thumbnail: None }]
            }
        };
        let attributes = self.game.page_attributes(is_folder || photos.is_empty());
        Ok(pintu_site::play_page(attributes, photos, links))
    }
}

/// Write the play page as files for any static host, under any path
#[derive(Args)]
#[command(after_help = "Examples:
  pintu site -o public
  pintu site holiday-photos/ -o public --pieces 300
  pintu site photo.jpg -o public/puzzle --size 4x4")]
pub struct Site {
    /// The folder to write into. It is created if need be, and Pintu's files in it are replaced
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,

    #[command(flatten)]
    page: PageOptions,

    /// A `pintu serve` on which the page makes its links [default: none, so a gift is a file]
    #[arg(long, value_name = "URL")]
    server: Option<WebAddress>,

    /// Replace files that are not Pintu's, such as another index.html
    #[arg(long)]
    force: bool,
}

impl Site {
    pub fn run(self) -> Result<ExitCode> {
        let last_page = fs::read_to_string(self.output.join("index.html")).unwrap_or_default();
        let url = self.server.as_ref().map(WebAddress::to_string).unwrap_or_default();
        let at = self.server.as_ref().map(|it| Links::At { url: &url, origin: it.origin() });
        let files = self.page.files(at.unwrap_or(Links::Nowhere))?;
        if !self.force && !last_page.contains(GENERATOR) {
            self.ensure_nothing_is_lost(&files)?;
        }
        let dropped: Vec<_> =
            pictures_of(&last_page).filter(|it| !files.contains_key(it)).collect();
        output::publish_folder(&self.output, files)?;
        for path in dropped.iter().map(|name| self.output.join(name)).filter(|it| it.exists()) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Files whose names begin with `pintu` may be from `pintu assets`.
    fn ensure_nothing_is_lost(&self, files: &Files) -> Result<()> {
        for (name, bytes) in files.iter().filter(|(name, _)| !name.starts_with("pintu")) {
            let path = self.output.join(name);
            ensure!(
                fs::read(&path).map_or(true, |there| there == *bytes),
                "{} is not Pintu's; choose another folder, or add --force to replace it",
                path.display()
            );
        }
        Ok(())
    }
}
