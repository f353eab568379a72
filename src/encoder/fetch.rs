//! Downloads an encoder's files from Hugging Face.

use std::io::Write;
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use super::source::{FILES, is_pinned_version, variable};
use crate::download::Downloader;
use crate::error::{Error, InFile, Result};
use crate::limits::ENCODER_BYTES;
use crate::text::{EncoderSettings, printable};

const HUB: &str = "https://huggingface.co";

/// Brings the files to `folder`. What has arrived stays there if it fails, for the next run.
pub(super) fn fetch(settings: &EncoderSettings, folder: &Path) -> Result<()> {
    let EncoderSettings { name, revision, .. } = settings;
    let hub = variable("HF_ENDPOINT").unwrap_or_else(|| HUB.into());
    let kept = folder.parent().unwrap_or(folder).display();
    let notice = format!("downloading the encoder {name}, once. It is kept in {kept}");
    let _ = writeln!(std::io::stderr(), "{}", printable(&notice));
    for file in FILES {
        let url = format!("{}/{name}/resolve/{revision}/{file}", hub.trim_end_matches('/'));
        let path = folder.join(file);
        download(&url, &path).map_err(|cause| {
            Error::Input(format!("cannot download {url}: {cause}. Run the command again to go on"))
        })?;
        if !is_pinned_version(settings, folder, file)? {
            std::fs::remove_file(&path).in_file(&path)?;
            return Err(Error::Input(format!(
                "{url} is not the pinned version, and was not kept: pack.yaml has another SHA-256"
            )));
        }
    }
    Ok(())
}

fn download(url: &str, path: &Path) -> Result<(), crate::download::DownloadError> {
    let style = ProgressStyle::with_template("{bar:30} {bytes} of {total_bytes}, {eta} left");
    let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
    let shown = bar.clone();
    let downloader = Downloader::new(|_| {}).telling(move |held, whole| {
        shown.set_length(whole.unwrap_or(held));
        shown.set_position(held);
    });
    let outcome = downloader.fetch(url, path, ENCODER_BYTES);
    bar.finish_and_clear();
    outcome
}
